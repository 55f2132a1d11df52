import { isEmail, listOf, quoted, quoteInexactNumbers, storableText } from "svc/internal/text";
import { unguarded } from "../formula-guard.ts";
import type { Field, Values } from "../kinds/shape.ts";
import { RowProblem } from "../tally.ts";
import { numberOf, type Units, unitsOf } from "./amounts.ts";
import { booleanOf } from "./booleans.ts";
import { type Binding, folded } from "./columns.ts";
import { currencyOf } from "./currencies.ts";
import { type DateOrder, momentOf, readingsOf } from "./dates.ts";
import { type DecimalMark, numeralOf } from "./numbers.ts";
import { type Cell, isBlank, type Line, textOf } from "./source.ts";
import type { Table } from "./table.ts";

const DASH = /^(?:-+|–|—)$/;
const NO_VALUE = /^(?:n\/a|\(no value\)|null)$/i;
const SPREADSHEET_ERROR = /^#(?:N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!)$/;
const LONGEST_ID = 255;
const DEEPEST_JSON = 60;

/** Each program numbers its rows from 1, so its name keeps their ids apart. */
const ID_PREFIXES: [RegExp, string][] = [
  [/^recordid$/, "hubspot:"],
  [/^(?:deal|organi[sz]ation|person|lead)id$/, "pipedrive:"],
];

interface Column extends Binding, Units {
  idPrefix: string;
}

/** Turns a line's cells into its fields' values. */
export class ValueReader {
  marks = new Map<number, DecimalMark>();
  orders = new Map<number, DateOrder>();
  readonly #columns: Map<string, Column>;
  readonly #amounts: Column[];
  readonly #isExact: boolean;
  readonly #isGuarded: boolean;
  readonly #currency: string | undefined;

  /** With `isExact`, text is taken as it stands. `currency` is for the rows that name none. */
  constructor(table: Table, isExact: boolean, currency: string | undefined) {
    const { bindings, source } = table;
    const columns = bindings.map((binding) => ({
      ...binding,
      idPrefix: ID_PREFIXES.find(([pattern]) => pattern.test(folded(binding.header)))?.[1] ?? "",
      ...unitsOf(binding, table),
    }));
    this.#columns = new Map(columns.map((column) => [column.field.name, column]));
    this.#amounts = columns.filter(({ field }) => field.type === "money");
    this.#isExact = isExact;
    this.#isGuarded = source.format === "csv" || (isExact && source.format === "xlsx");
    this.#currency = this.#amounts.map(({ unit }) => currencyOf(unit)).find(Boolean) ?? currency;
  }

  /** A field's text on the line, or empty text. A word for a blank is empty too, so that it is no row's key. */
  text({ cells }: Line, field: string): string {
    const column = this.#columns.get(field);
    if (!column) return "";
    const text = this.#clean(cells[column.index]);
    return this.#isNothing(column.field, text) ? "" : text;
  }

  /** A cell as its value is read: text without its wrappings, or a number that the file marks as one. */
  cleaned(cell: Cell | undefined): Cell {
    return typeof cell === "object" ? cell : this.#clean(cell);
  }

  currencyOn(line: Line): string | undefined {
    if (this.#amounts.length === 0) return undefined;
    const signed = () =>
      this.#amounts.map(({ index }) => currencyOf(numeralOf(this.cleaned(line.cells[index]))?.unit));
    return currencyOf(this.text(line, "currency")) ?? this.#currency ?? signed().find(Boolean);
  }

  /** Blank cells give no value. Each cell that is wrong gives a problem. */
  read(line: Line): { values: Values; problems: RowProblem[] } {
    const values: Values = Object.create(null);
    const problems: RowProblem[] = [];
    const currency = this.currencyOn(line);
    for (const column of this.#columns.values()) {
      const cell = line.cells[column.index];
      if (cell === undefined || cell === "") continue;
      const text = this.#clean(cell);
      if (this.#isNothing(column.field, text)) continue;
      try {
        values[column.field.name] = this.#valueOf(column, cell, text, currency);
      } catch (error) {
        if (!(error instanceof RowProblem)) throw error;
        problems.push(error);
      }
    }
    const amount = this.#amounts.find(({ field }) => field.name in values);
    if (amount && currency) values.currency = currency;
    else if (amount && !amount.isInMinorUnit) values.is_currency_missing = true;
    return { values, problems };
  }

  #isNothing({ type, choices, isDashZero }: Field, text: string): boolean {
    if (type === "text" || choices?.[text] !== undefined) return text === "" && !this.#isExact;
    if (text === "" || DASH.test(text)) return text === "" || !isDashZero;
    // An amount may have been lost there.
    return type !== "money" && NO_VALUE.test(text);
  }

  #clean(cell: Cell | undefined): string {
    if (!this.#isExact && isBlank(cell)) return "";
    const text = this.#isGuarded ? unguarded(textOf(cell)) : textOf(cell);
    if (this.#isExact) return storableText(text);
    if (/^[ -<>-~]*$/.test(text)) return text.trim();
    // Some exports write ="007", which keeps a spreadsheet from dropping the zeros.
    const plain = text
      .trim()
      .replace(/^="([^"]*)"$/, "$1")
      .replace(/\0+$/, "");
    return storableText(plain).normalize("NFC").replaceAll("\u00a0", " ").replace(/\r\n?/g, "\n");
  }

  #valueOf(column: Column, cell: Cell, text: string, currency: string | undefined): unknown {
    const { field, index } = column;
    const refuse = (reason: string): never => {
      throw new RowProblem(field.name, `${quoted(text)} ${reason}.`);
    };
    if (!this.#isExact && SPREADSHEET_ERROR.test(text)) refuse("is a spreadsheet's error, and no value");
    const longest = field.type === "id" ? LONGEST_ID : (field.longest ?? Infinity);
    if (text.length > longest && [...text].length > longest) refuse(`is longer than ${longest} characters`);
    switch (field.type) {
      case "text":
        return text;
      case "id":
        if (/^\d[.,]\d+E\+\d+$/i.test(text))
          refuse("is an id that a spreadsheet has rounded. Use the original export");
        // A column of numbers with a gap in it comes out of some programs as floats.
        return column.idPrefix + (this.#isExact ? text : text.replace(/^(\d+)\.0$/, "$1"));
      case "email": {
        const address = isEmail(text)
          ? text
          : /^(?:[^<>@]*<|mailto:)?([^\s<>,;]+)>?(?:\s*[,;].*)?$/.exec(text)?.[1];
        return address && isEmail(address) ? address : refuse("is not an email address");
      }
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
        return objectOf(text) ?? refuse("is not a JSON object that can be stored");
      case "date":
      case "date_time": {
        const order = this.orders.get(index);
        const date = readingsOf(text)[order ?? "day"];
        const value = date && field.type === "date_time" ? momentOf(text, date) : date;
        return (
          value ?? refuse(`is not a date${order ? ` with the ${order} first` : ""}. Write it like 2026-08-12`)
        );
      }
      default:
        return numberOf(column, typeof cell === "string" ? text : cell, refuse, {
          currency,
          mark: this.marks.get(index),
          hasCurrencyColumn: this.#columns.has("currency"),
        });
    }
  }
}

function choiceOf({ choices = {} }: Field, text: string): string | undefined {
  return choices[text] ?? choices[folded(text)];
}

function objectOf(text: string): object | undefined {
  const isStorable = (value: unknown, depth: number): boolean => {
    if (typeof value === "string") return value === storableText(value);
    if (typeof value !== "object" || value === null) return true;
    return (
      depth < DEEPEST_JSON &&
      Object.entries(value)
        .flat()
        .every((part) => isStorable(part, depth + 1))
    );
  };
  try {
    const value = JSON.parse(quoteInexactNumbers(text));
    return text.trimStart().startsWith("{") && isStorable(value, 0) ? value : undefined;
  } catch {
    return undefined;
  }
}
