import type { ImportKind, PropertyDefinition } from "../../../generated/types.ts";
import type { Judge } from "../read/contents.ts";
import type { Table } from "../read/table.ts";
import { folded, listed } from "../read/words.ts";
import { RowProblem, type Tally } from "../tally.ts";

export interface ReadOptions {
  kind: ImportKind;
  map?: Record<string, string>;
  locale?: string;
  currency?: string;
  sheet?: string;
  overwrite?: boolean;
  /** The workspace's, when the import was started. */
  timeZone?: string;
  /** For records: their object type's. */
  properties?: PropertyDefinition[];
}

/**
 * How a field's column is recognised. A header that is the field's name or one of its `headers`, in any case or
 * punctuation and less a remark in brackets, is enough. So is one that has the words of either in any order, with only
 * harmless words beside them, unless its values are not what the field `holds`.
 */
export interface Cues {
  /** What other programs call it, best first. */
  headers?: string[];
  /** Words that may stand beside those, as `billing` does in `Billing City`. The shape's `prefixes` always may. */
  harmless?: string[];
  /** Any other word may stand there too if the values fit, unless it disqualifies, as `owner` and `type` do. */
  isLoose?: boolean;
  /** More words that disqualify a loose header, a remark in brackets, or a column that is `provenBy` its values. */
  never?: string[];
  /** Whether the values fit. By default, whether they are of the field's type. An id's must also be distinct. */
  holds?: Judge;
  /** Even a known header counts only over values that fit. */
  needsValues?: boolean;
  /** Values that rule a column out whatever its header, whose `words` are given. For money, yes and no by default. */
  unlike?(texts: string[], words: string[]): boolean;
  /** Values that make a column a second choice. */
  isLesserWith?: Judge;
  /** Values that are enough under any header that has no disqualifying word. */
  provenBy?: Judge;
  /** It counts only in a file that also has one of these headers, and then outranks all other cues. */
  beside?: string[];
  /** Fields that make it needless. If one of them has a column, this one has none. */
  yieldsTo?: string[];
  /** Every column that fits is taken, and in each row the first with a value. Never for ids or amounts. */
  hasAlternatives?: boolean;
  /** Only a header that is exactly the field's name counts. */
  isByNameOnly?: boolean;
}

export interface Field extends Cues {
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
    | "object"
    | "json";
  /** For a file in which the field's own cues find nothing. Each keeps the field's type, limits, `holds` and `unlike`. */
  otherwise?: Partial<Field>[];
  /** From `choicesOf`. */
  choices?: Record<string, string>;
  /** The choice that a text means, if it is none of the `choices`. */
  meaningOf?(text: string): string | undefined;
  /** The part of a text that is the value, or empty text if it is none. A cell that says more is also kept in `details`. */
  tidy?(text: string): string;
  /** The set that a column is of, such as `billing`. The fields that have this take a row's values from one set only. */
  setOf?(header: string): string | undefined;
  /** A value is not this field's in a row where its label, as `Phone 1 - Type` is that of `Phone 1 - Value`, matches. */
  unlessLabelled?: RegExp;
  /** A JSON value keeps its type. */
  isUntyped?: boolean;
  /** Under another program's header, a value that does not fit is kept in `details` and reported, and makes no bad row. */
  isLenient?: boolean;
  /** Another program's column for it is kept in `details` as well. */
  isAlsoKept?: boolean;
  /** For money, the field that holds its currency, if that is not `currency`, and the currency of a row that names none. */
  currency?: { field: string; default?: string };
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
  /** Words for the record itself, which are harmless in any header, as in `Deal - Title`. */
  prefixes?: string[];
  /** A file needs a column for one field of each list. */
  required: string[][];
  /** Fields by which a stored record is found. A file that has one may only update, and so needs no others. */
  keys?: string[];
  /** The columns that our own export may have. The record's id and the id that it came with are first. */
  exported: string[];
  /** Fields that no caller sees. A column of such a name is not kept in `details`, where they would. */
  hidden?: string[];
  needsCurrency?: boolean;
  /** Lines that share a key are parts of one whole, so a bad one spoils the others. */
  hasLineItems?: boolean;
  /** A field whose case and outer spaces do not count. A record has `is_spelt_otherwise` if another differs only so. */
  uniqueField?: string;
  reasonToSkip?(text: (field: string) => string): string | undefined;
  /** With line items, the lines that have the same key are one record. Otherwise it is what a row without an id goes by. */
  keyOf(text: (field: string) => string): string;
  /** That record. It throws a `RowProblem` if there is none to be made. */
  fold(lines: Entry[], folding: Folding): Values;
  /** Sees each line that is not skipped, before any is folded. A shape that has this is made anew for each file. */
  survey?(text: (field: string) => string): void;
  warningsFor?(mapped: Set<string>, table: Table): string[];
}

/** `headers` is a list with commas between. */
export function field(name: string, type: Field["type"], headers = "", limits: Partial<Field> = {}): Field {
  return { name, type, headers: listed(headers), ...limits };
}

/** Each of our values, with other programs' words for it. */
export function choicesOf(words: Record<string, string | string[]>): Pick<Field, "choices"> {
  const pairs = Object.entries(words).flatMap(([value, others]) =>
    [value, ...(typeof others === "string" ? listed(others) : others)]
      .map(folded)
      .filter(Boolean)
      .map((word) => [word, value]),
  );
  const exact = Object.keys(words).map((value) => [value, value]);
  return { choices: Object.assign(Object.create(null), Object.fromEntries([...pairs, ...exact])) };
}

export const choiceOf = ({ choices = {}, meaningOf }: Field, text: string): string | undefined =>
  choices[text] ?? choices[folded(text)] ?? meaningOf?.(text);

export function needed<Value>(value: Value | undefined, name: string): Value {
  if (value === undefined || value === "") throw new RowProblem(name, "It is empty, and a value is needed.");
  return value;
}
