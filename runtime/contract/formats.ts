import { fullFormats } from "ajv-formats/dist/formats.js";

const UUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const DATE = /^(?!0000)\d{4}-\d\d-\d\d$/;
const TIME = /^T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{1,9})?(?:Z|[+-](?:0\d|1[0-5]):[0-5]\d)$/i;
const LONGEST_EMAIL = 254;
const LONGEST_URI = 8192;

export function isUuid(value: unknown): value is string {
  return typeof value === "string" && UUID.test(value);
}

export function isDate(value: string): boolean {
  // Date rolls 30 February over into March, so a real day is one that reads back unchanged.
  return DATE.test(value) && new Date(value).toJSON()?.startsWith(value) === true;
}

export function isDateTime(value: string): boolean {
  if (!isDate(value.slice(0, 10)) || !TIME.test(value.slice(10))) return false;
  const year = new Date(value).getUTCFullYear();
  return year >= 1 && year <= 9999;
}

export function isEmail(value: string): boolean {
  return value.length <= LONGEST_EMAIL && (fullFormats.email as RegExp).test(value);
}

/** Stricter than ajv-formats, which lets through values that Postgres or `Date` refuse. */
export const formats = {
  uuid: isUuid,
  date: isDate,
  "date-time": isDateTime,
  email: isEmail,
  uri: (value: string) =>
    value.length <= LONGEST_URI && (fullFormats.uri as (value: string) => boolean)(value),
};
