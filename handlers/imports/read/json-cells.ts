import { randomUUID } from "node:crypto";
import { isExactNumber, isRecord, replaceNumbers } from "svc/internal/text";
import { type JsonObject, objectOf } from "./json-objects.ts";
import type { Cell } from "./source.ts";

/** Starts the text that stands for a number whose spelling `JSON.parse` would lose. No file can know it. */
const NUMERAL = randomUUID();
const MAY_BE_RESPELT = /\.\d*0(?!\d)|\d[eE]|\d[\d.]{15}|\.0{6}/;
const DEEPEST = 6;
/** Lists whose first item speaks for the record. Others, such as tags and line items, stay whole. */
const ALTERNATIVES =
  /(?:mails?|phones?|phone_?numbers|address(?:es)?|websites?|urls|names|organi[sz]ations|recipients|contacts|persons|payment_?requests)$/i;
/** As .NET writes a moment, in milliseconds since 1970. */
const DOTNET_DATE = /^\/Date\((-?\d{1,14})(?:([+-]\d\d)(\d\d))?\)\/$/;

/** Like `objectOf`, but `cellOf` can tell how each of its numbers was written. */
export const recordOf = (text: string) =>
  objectOf(
    MAY_BE_RESPELT.test(text)
      ? replaceNumbers(text, (numeral) =>
          String(Number(numeral)) === numeral ? numeral : `"${NUMERAL}${numeral}"`,
        )
      : text,
  );

function digitsOf(value: unknown): string | undefined {
  if (typeof value === "number") return String(value);
  return typeof value === "string" && value.startsWith(NUMERAL) ? value.slice(NUMERAL.length) : undefined;
}

const STANDS_FOR_NUMBER = new RegExp(`"${NUMERAL}([^"]*)"`, "g");

/** A number that a float would round becomes text. */
function restored(value: unknown): unknown {
  const text = JSON.stringify(value);
  if (!text.includes(NUMERAL)) return value;
  return JSON.parse(
    text.replace(STANDS_FOR_NUMBER, (_, digits) => (isExactNumber(digits) ? digits : `"${digits}"`)),
  );
}

function withIsoDate(text: string): string {
  const [, count, hours = "+00", minutes = "00"] = DOTNET_DATE.exec(text) ?? [];
  if (count === undefined) return text;
  const offset = Number(`${hours[0]}1`) * (Math.abs(Number(hours)) * 60 + Number(minutes));
  const local = new Date(Number(count) + offset * 60_000).toISOString();
  return offset === 0 ? local : local.replace("Z", `${hours}:${minutes}`);
}

export function cellOf(value: unknown): Cell {
  const digits = digitsOf(value);
  if (digits !== undefined) return { digits, shown: digits };
  if (typeof value !== "string") return value === null ? "" : { json: restored(value) };
  return withIsoDate(value) || { json: value };
}

const isPrimary = (item: unknown) =>
  isRecord(item) &&
  [item.primary, item.is_primary, item.isPrimary, isRecord(item.metadata) && item.metadata.primary].includes(
    true,
  );

/** Odoo gives a link as its id and its name. */
const isLink = (key: string, list: unknown[]) =>
  list.length === 2 && /_u?id$/.test(key) && typeof list[0] === "number" && typeof list[1] === "string";

/** Calls `take` with each column that a member comes to. A nested one is named by its path, as in `CustomerRef.name`. */
export function flatten(
  name: string,
  value: unknown,
  take: (name: string, value: unknown) => void,
  isWhole: (name: string) => boolean,
  depth = 0,
): void {
  if (typeof value !== "object" || value === null || depth > DEEPEST || isWhole(name)) take(name, value);
  else if (!Array.isArray(value)) {
    // MongoDB wraps a value in its type, as in `{"$oid": "…"}`.
    for (const [key, part] of Object.entries(value as JsonObject))
      flatten(
        /^\$(?:oid|date|number\w+)$/.test(key) ? name : `${name}.${key}`,
        part,
        take,
        isWhole,
        depth + 1,
      );
  } else if (isLink(name, value)) {
    take(name, value[0]);
    take(`${name.replace(/_id$/, "")}.name`, value[1]);
  } else if (ALTERNATIVES.test(name) || value.some(isPrimary)) {
    const items = value.toSorted((a, b) => Number(isPrimary(b)) - Number(isPrimary(a)));
    for (const [at, item] of items.entries())
      flatten(at === 0 ? name : `${name}.${at + 1}`, item, take, isWhole, depth + 1);
  } else if (value.length > 0) take(name, value);
}
