// Both drivers move text and leave the conversion to this file, so values read the same on either.
import { parse as parseArray } from "postgres-array";

export function toWire(value: unknown): string | null {
  if (typeof value === "string") return value;
  if (value === null || value === undefined) return null;
  if (typeof value !== "object") return String(value);
  if (value instanceof Date) return value.toISOString();
  if (value instanceof Uint8Array) return `\\x${Buffer.from(value).toString("hex")}`;
  if (!Array.isArray(value)) return JSON.stringify(value);
  return `{${value.map((item) => quoteElement(toWire(item))).join(",")}}`;
}

function quoteElement(text: string | null): string {
  return text === null ? "NULL" : `"${text.replace(/["\\]/g, "\\$&")}"`;
}

/** `2026-08-12 09:30:00.5+00` as `2026-08-12T09:30:00.500Z`. Sessions run in UTC. */
function toIsoTime(text: string): string {
  if (!text.endsWith("+00"))
    throw new Error("The database session is not in UTC, or a time is out of range.");
  return `${text.slice(0, 10)}T${text.slice(11, 19)}.${text.slice(20, -3).padEnd(3, "0").slice(0, 3)}Z`;
}

/** A number, unless that would round it. */
function toBigInteger(text: string): number | string {
  const number = Number(text);
  return Number.isSafeInteger(number) ? number : text;
}

const PARSERS = new Map<number, (text: string) => unknown>([
  [16, (text) => text === "t"], // boolean
  [17, (text) => Buffer.from(text.slice(2), "hex")], // bytea
  [20, toBigInteger], // bigint
  [21, Number], // smallint
  [23, Number], // integer
  [114, (text) => JSON.parse(text)], // json
  [700, Number], // real
  [701, Number], // double precision
  [1184, toIsoTime], // timestamptz
  [3802, (text) => JSON.parse(text)], // jsonb
]);

/** The id of each array type, with that of its elements. */
const ARRAY_TYPES = {
  1000: 16,
  1005: 21,
  1007: 23,
  1009: 25,
  1015: 1043,
  1016: 20,
  1022: 701,
  1182: 1082,
  1185: 1184,
  2951: 2950,
  3807: 3802,
};
// Drizzle's own parser drops backslashes, and takes NULL for text.
for (const [array, element] of Object.entries(ARRAY_TYPES))
  PARSERS.set(Number(array), (text) => parseArray(text, PARSERS.get(element) ?? String));

/** How to read a column of this type, or null to keep its text. */
export function parserFor(typeId: number): ((text: string) => unknown) | null {
  return PARSERS.get(typeId) ?? null;
}
