import {
  currencyOf,
  isExactNumber,
  listOf,
  quoted,
  quoteInexactNumbers,
  storableText,
} from "svc/internal/text";
import { choiceOf } from "../kinds/shape.ts";
import { RowProblem } from "../tally.ts";
import { numberOf } from "./amounts.ts";
import { booleanOf } from "./booleans.ts";
import type { Column } from "./bound-column.ts";
import { addressIn, ROUNDED_ID, SPREADSHEET_ERROR } from "./contents.ts";
import { type DateOrder, momentOf, readingsOf } from "./dates.ts";
import type { Cell } from "./source.ts";
import type { Table } from "./table.ts";

const LONGEST_ID = 255;
const DEEPEST_JSON = 60;
/** A header such as `Created (UTC)`, `start_gmt` or `StartUTC`. */
const NAMES_UTC = /(?:UTC|GMT|Utc|(?<![a-z])(?:utc|gmt))(?![A-Za-z]| ?[+-]\d)/;

type Setting = Parameters<typeof numberOf>[3] & {
  table: Table;
  order: DateOrder | undefined;
  timeZone: string;
};

/** The value that a cell gives its field. It throws a `RowProblem` if there is none. `text` is the cell, cleaned. */
export function typedValue(column: Column, cell: Cell, text: string, setting: Setting): unknown {
  const { table, order, currency } = setting;
  const { field } = column;
  const refuse = (reason: string): never => {
    throw new RowProblem(field.name, `${quoted(text)} ${reason}.`);
  };
  if (!table.isExact && SPREADSHEET_ERROR.test(text)) refuse("is a spreadsheet's error, and no value");
  const longest = field.type === "id" ? LONGEST_ID : (field.longest ?? Infinity);
  if (text.length > longest && [...text].length > longest) refuse(`is longer than ${longest} characters`);
  switch (field.type) {
    case "text":
      return field.isUntyped ? asItIs(cell, text, table) : column.idPrefix + text;
    case "id":
      if (ROUNDED_ID.test(text)) refuse("is an id that a spreadsheet has rounded. Use the original export");
      // A column of numbers with a gap in it comes out of some programs as floats.
      return column.idPrefix + (table.isExact ? text : text.replace(/^(\d+)\.0$/, "$1"));
    case "email":
      return addressIn(text) ?? refuse("is not an email address");
    case "currency":
      return (
        currencyOf(text) ??
        (text === "$" ? currency : undefined) ??
        refuse("is not a currency's three-letter code")
      );
    case "boolean":
      return booleanOf(text) ?? refuse("is neither yes nor no");
    case "choice":
      return (
        choiceOf(field, text) ??
        refuse(`is not ${listOf([...new Set(Object.values(field.choices ?? {}))].slice(0, 20), "or")}`)
      );
    case "object":
      return (
        (text.trimStart().startsWith("{") ? jsonOf(text) : undefined) ??
        refuse("is not a JSON object that can be stored")
      );
    case "json":
      return typeof cell === "string" && (table.source.format === "json" || !/^[[{]/.test(text))
        ? text
        : (jsonOf(text) ?? refuse("is not JSON that can be stored"));
    case "date":
    case "date_time": {
      const date = readingsOf(text)[order ?? "day"];
      const timeZone = NAMES_UTC.test(column.header) ? "UTC" : setting.timeZone;
      const value = date && field.type === "date_time" ? momentOf(text, date, timeZone) : date;
      return (
        value ?? refuse(`is not a date${order ? ` with the ${order} first` : ""}. Write it like 2026-08-12`)
      );
    }
    default:
      return numberOf(column, typeof cell === "string" ? text : cell, refuse, setting);
  }
}

/** A value of JSON keeps its type. */
export function asItIs(cell: Cell, text: string, table: Table): unknown {
  if (typeof cell === "string" || table.source.format !== "json") return text;
  if ("digits" in cell) return isExactNumber(cell.digits) ? Number(cell.digits) : cell.digits;
  return "json" in cell && isStorable(cell.json) ? cell.json : text;
}

function isStorable(value: unknown, depth = 0): boolean {
  if (typeof value === "string") return value === storableText(value);
  if (typeof value !== "object" || value === null) return true;
  return (
    depth < DEEPEST_JSON &&
    Object.entries(value)
      .flat()
      .every((part) => isStorable(part, depth + 1))
  );
}

function jsonOf(text: string): unknown {
  try {
    const value = JSON.parse(quoteInexactNumbers(text));
    return isStorable(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
