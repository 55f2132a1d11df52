import { isDeepStrictEqual } from "node:util";
import type { ImportKind, PropertyDefinition } from "../../../generated/types.ts";
import { folded } from "../read/columns.ts";
import type { Table } from "../read/table.ts";
import { RowProblem, type Tally } from "../tally.ts";

export interface ReadOptions {
  kind: ImportKind;
  map?: Record<string, string>;
  locale?: string;
  currency?: string;
  sheet?: string;
  overwrite?: boolean;
  /** For records: their object type's. */
  properties?: PropertyDefinition[];
}

export interface Field {
  name: string;
  type:
    | "id"
    | "text"
    | "email"
    | "money"
    | "currency"
    | "integer"
    | "number"
    | "boolean"
    | "date"
    | "date_time"
    | "choice"
    | "object";
  /** What other programs call it, best first. */
  headers?: string[];
  /** From `choicesOf`. */
  choices?: Record<string, string>;
  /** Fields that make it needless. If one of them has a column, this one's is left out. */
  yieldsTo?: string[];
  /** A lone dash is nought, as in a ledger, and not a blank. */
  isDashZero?: boolean;
  longest?: number;
  least?: number;
  most?: number;
}

export type Values = Record<string, unknown>;

/** One record of a file. A value that the file leaves blank is absent. */
export interface Entry<Given = Values> {
  line: number;
  values: Given;
}

export interface Folding {
  tally: Tally;
  /** The fields that have a column. */
  mapped: Set<string>;
  /** The file is one of our own exports. */
  isExact: boolean;
}

/** How one kind of record is read from a table. */
export interface Shape {
  fields: Field[];
  /** Words that a header may start with, as in `Deal - Title`. */
  prefixes?: string[];
  /** A file needs a column for one field of each list. */
  required: string[][];
  /** The columns of an export, in order. */
  exported: string[];
  needsCurrency?: boolean;
  /** Lines that share a key are parts of one whole, so a bad one spoils the others. */
  hasLineItems?: boolean;
  /** A field whose case and outer spaces do not count. A record has `is_spelt_otherwise` if another differs only so. */
  uniqueField?: string;
  reasonToSkip?(text: (field: string) => string): string | undefined;
  /** Lines with the same key are one record. */
  keyOf(text: (field: string) => string): string;
  /** That record. It throws a `RowProblem` if there is none to be made. */
  fold(lines: Entry[], folding: Folding): Values;
  /** Sees each line that is not skipped, before any is folded. A shape that has this is made anew for each file. */
  survey?(text: (field: string) => string): void;
  warningsFor?(mapped: Set<string>, table: Table): string[];
}

/** `headers` is a list with commas between. */
export function field(name: string, type: Field["type"], headers = "", limits: Partial<Field> = {}): Field {
  return { name, type, headers: headers.split(",").filter(Boolean), ...limits };
}

/** Each of our values, with other programs' words for it. */
export function choicesOf(words: Record<string, string>): Pick<Field, "choices"> {
  const pairs = Object.entries(words).flatMap(([value, others]) =>
    [value, ...others.split(",")]
      .map(folded)
      .filter(Boolean)
      .map((word) => [word, value]),
  );
  const exact = Object.keys(words).map((value) => [value, value]);
  return { choices: Object.assign(Object.create(null), Object.fromEntries([...pairs, ...exact])) };
}

/** Where lines of one record disagree the later one wins, and the report says so. */
export function overlaid(lines: Entry[], { tally }: Folding): Values {
  const [first, ...later] = lines as [Entry, ...Entry[]];
  for (const { line, values } of later) {
    const differs = ([name, value]: [string, unknown]) =>
      name in first.values && !isDeepStrictEqual(first.values[name], value);
    if (Object.entries(values).some(differs))
      tally.note(
        "Rows that repeat an earlier one's key, and replace its values",
        `line ${line} over ${first.line}`,
      );
    Object.assign(first.values, values);
  }
  return first.values;
}

export function needed<Value>(value: Value | undefined, name: string): Value {
  if (value === undefined || value === "") throw new RowProblem(name, "It is empty, and a value is needed.");
  return value;
}
