import {
  groupedBy,
  isExactNumber,
  listOf,
  quoted,
  quoteInexactNumbers,
  storableText,
} from "svc/internal/text";
import { unguarded } from "../formula-guard.ts";
import { choiceOf, type Field, type Values } from "../kinds/shape.ts";
import { RowProblem, type Tally } from "../tally.ts";
import { numberOf, type Units, unitsOf } from "./amounts.ts";
import { booleanOf } from "./booleans.ts";
import { type Binding, nameOfColumn } from "./columns.ts";
import { addressIn, DASH, isPlaceholder, NO_VALUE, ROUNDED_ID, SPREADSHEET_ERROR } from "./contents.ts";
import { currencyOf } from "./currencies.ts";
import { type DateOrder, momentOf, readingsOf } from "./dates.ts";
import { type DecimalMark, numeralOf } from "./numbers.ts";
import { type Cell, faultOf, isBlank, type Line, textOf } from "./source.ts";
import type { Table } from "./table.ts";
import { folded } from "./words.ts";

const LONGEST_ID = 255;
const DEEPEST_JSON = 60;
const NO_ADDRESS = /^(?:none|nan?|unknown|no e-?mail|not (?:available|found|provided))$/i;

/** Each program numbers its rows from 1, so its name keeps their ids apart. A link's id takes that of its target. */
function idPrefixOf({ field, header }: Binding, { bindings }: Table): string {
  const name = folded(header);
  if (field.type === "id")
    return name === "recordid"
      ? "hubspot:"
      : /^(?:deal|organi[sz]ation|person|lead)id$/.test(name)
        ? "pipedrive:"
        : "";
  if (!field.name.endsWith("_source_id") || header === field.name) return "";
  if (/organi[sz]ationid$/.test(name)) return "pipedrive:";
  return bindings.some((own) => own.field.type === "id" && folded(own.header) === "recordid")
    ? "hubspot:"
    : "";
}

/** The column that says of what sort this one's value is, or -1. */
function labelColumnOf({ field, header }: Binding, { headers }: Table): number {
  if (!field.unlessLabelled) return -1;
  const stem = folded(header).replace(/(?:value|number)$/, "");
  const stems = [stem, folded(header), folded(header.replace(/\.\w+$/, ""))];
  const labels = stems.flatMap((one) => [`${one}type`, `${one}label`]);
  return headers.findIndex((other) => labels.includes(folded(other)));
}

const isRuledOut = ({ field, label }: Column, { cells }: Line) =>
  label >= 0 && field.unlessLabelled?.test(textOf(cells[label])) === true;

interface Column extends Binding, Units {
  label: number;
  idPrefix: string;
  set: string | undefined;
}

/** The amounts that share a currency. */
interface Purse {
  field: string;
  amounts: Column[];
  /** For a row whose currency column is blank or missing. */
  given: string | undefined;
  /** For a row whose amounts have no sign either. */
  default: string | undefined;
}

/** Turns a line's cells into its fields' values. */
export class ValueReader {
  marks = new Map<number, DecimalMark>();
  orders = new Map<number, DateOrder>();
  readonly #table: Table;
  readonly #tally: Tally;
  readonly #columns: Map<string, Column[]>;
  /** Each column, with the place of its currency among the purses. */
  readonly #filling: [Column, number][];
  readonly #sets: Column[][];
  readonly #kept: number[];
  readonly #purses: Purse[];
  readonly #isExact: boolean;
  readonly #isGuarded: boolean;

  /** `currency` is for the rows that name none. */
  constructor(table: Table, currency: string | undefined, tally: Tally) {
    const { bindings, source, isExact, unbound, paths } = table;
    const columns = bindings.map((binding) => ({
      ...binding,
      idPrefix: idPrefixOf(binding, table),
      label: labelColumnOf(binding, table),
      set: binding.field.setOf?.(binding.header),
      ...unitsOf(binding, table),
      // Our own exports count in the minor unit, whatever a field is called.
      ...(isExact &&
        binding.header === binding.field.name && {
          counting: "minor" as const,
          isInMinorUnit: true,
          unit: undefined,
        }),
    }));
    this.#table = table;
    this.#tally = tally;
    this.#columns = groupedBy(columns, ({ field }) => field.name);
    this.#sets = [
      ...groupedBy(
        columns.filter(({ set }) => set),
        ({ set }) => set,
      ).values(),
    ];
    this.#kept = unbound.filter((index) => paths.has(index));
    const amounts = columns.filter(({ field }) => field.type === "money");
    this.#purses = [...groupedBy(amounts, ({ field }) => currencyFieldOf(field))].map(([field, own]) => ({
      field,
      amounts: own,
      given: own.map(({ unit }) => currencyOf(unit)).find(Boolean) ?? currency,
      default: own[0]?.field.currency?.default,
    }));
    this.#filling = columns.map((column) => [
      column,
      this.#purses.findIndex(({ field, amounts }) => field === column.field.name || amounts.includes(column)),
    ]);
    this.#isExact = isExact;
    this.#isGuarded = source.format === "csv" || (isExact && source.format === "xlsx");
  }

  /** A field's text on the line, or empty text. A word for a blank is empty too, so that it is no row's key. */
  text(line: Line, name: string): string {
    for (const column of this.#columns.get(name) ?? []) {
      const { field, index } = column;
      const text = this.#tidied(field, this.#clean(line.cells[index]));
      if (text !== "" && !this.#isNothing(field, text) && !isRuledOut(column, line)) return text;
    }
    return "";
  }

  /** A cell as its value is read: text without its wrappings, or a number that the file marks as one. */
  cleaned(cell: Cell | undefined): Cell {
    return typeof cell === "object" ? cell : this.#clean(cell);
  }

  /** The currency of a money field on the line, by default of the first. */
  currencyOn(line: Line, money?: Field): string | undefined {
    const purse = money
      ? this.#purses.find(({ field }) => field === currencyFieldOf(money))
      : this.#purses[0];
    return purse && (this.#namedCurrency(line, purse) ?? purse.default);
  }

  #namedCurrency(line: Line, { field, amounts, given }: Purse): string | undefined {
    const signed = () =>
      amounts.map(({ index }) => currencyOf(numeralOf(this.cleaned(line.cells[index]))?.unit));
    return currencyOf(this.text(line, field)) ?? given ?? signed().find(Boolean);
  }

  /** Blank cells give no value. Each cell that is wrong gives a problem. */
  read(line: Line): { values: Values; problems: RowProblem[] } {
    const values: Values = Object.create(null);
    const problems: RowProblem[] = [];
    const named = this.#purses.map((purse) => this.#namedCurrency(line, purse));
    const set = this.#fullestSet(line);
    for (const [column, at] of this.#filling) {
      try {
        this.#fill(values, column, line, at < 0 ? undefined : (named[at] ?? this.#purses[at]?.default), set);
      } catch (error) {
        if (!(error instanceof RowProblem)) throw error;
        problems.push(error);
      }
    }
    for (const index of this.#kept) {
      const fault = faultOf(line.cells[index]);
      if (!fault) this.#keep(values, line, index);
      else if (!problems.some(({ reason }) => reason === fault))
        problems.push(new RowProblem(this.#table.paths.get(index) as string, fault));
    }
    for (const [at, purse] of this.#purses.entries()) {
      const amount = purse.amounts.find(({ field }) => field.name in values);
      if (amount && named[at]) values[purse.field] = named[at];
      else if (amount && !amount.isInMinorUnit) values.is_currency_missing = true;
    }
    return { values, problems };
  }

  /** A billing city and a shipping street make no address, so a row takes the set that it says most of. */
  #fullestSet({ cells }: Line): string | undefined {
    if (this.#sets.length < 2) return this.#sets[0]?.[0]?.set;
    const sizes = this.#sets.map((set) => set.filter(({ index }) => !isBlank(cells[index])).length);
    return this.#sets[sizes.indexOf(Math.max(...sizes))]?.[0]?.set;
  }

  #fill(
    values: Values,
    column: Column,
    line: Line,
    currency: string | undefined,
    set: string | undefined,
  ): void {
    const { field, index } = column;
    const cell = line.cells[index];
    if (cell === undefined || cell === "") return;
    const fault = faultOf(cell);
    if (fault) throw new RowProblem(field.name, fault);
    const whole = this.#clean(cell);
    const text = this.#tidied(field, whole);
    if (this.#isNothing(field, text)) return;
    if (field.name in values || (column.set ?? set) !== set || isRuledOut(column, line)) {
      if (whole !== values[field.name]) this.#keep(values, line, index);
      return;
    }
    try {
      const value = this.#valueOf(column, cell, text, currency);
      values[field.name] = value;
      const isPart = (field.tidy || field.type === "email") && value !== whole;
      if (isPart && folded(String(value)) !== folded(whole)) this.#keep(values, line, index);
    } catch (error) {
      const { headers, paths } = this.#table;
      if (!(error instanceof RowProblem && paths.has(index))) throw error;
      if (field.isLenient && folded(column.header) === field.name)
        throw new RowProblem(
          field.name,
          `${error.reason} --map "${column.header}=${paths.get(index)}" keeps the column as it is.`,
        );
      // A wrong amount is never passed over, since the sums would be short of it.
      if (!(field.isLenient || column.isGuess) || field.type === "money" || field.type === "currency")
        throw error;
      this.#keep(values, line, index);
      this.#tally.note(
        `Values of ${quoted(nameOfColumn(headers, index))} that do not fit ${field.name}, kept in ${paths.get(index)} instead`,
        quoted(text),
      );
    }
  }

  /** Puts a cell that fills no field in its place in `details`, as it is. */
  #keep(values: Values, { cells }: Line, index: number): void {
    const [cell, path] = [cells[index], this.#table.paths.get(index)];
    if (cell === undefined || cell === "" || path === undefined) return;
    const text = this.#clean(cell);
    if (text !== "" || this.#isExact) values[path] = this.#asItIs(cell, text);
  }

  #asItIs(cell: Cell, text: string): unknown {
    if (typeof cell === "string" || this.#table.source.format !== "json") return text;
    if ("digits" in cell) return isExactNumber(cell.digits) ? Number(cell.digits) : cell.digits;
    return "json" in cell && isStorable(cell.json) ? cell.json : text;
  }

  #tidied({ tidy }: Field, text: string): string {
    return tidy && text !== "" && !this.#isExact ? tidy(text) : text;
  }

  #isNothing({ type, choices, isDashZero }: Field, text: string): boolean {
    if (type === "text" || choices?.[text] !== undefined) return text === "" && !this.#isExact;
    if (text === "" || DASH.test(text)) return text === "" || !isDashZero;
    if (type === "email") return isPlaceholder(text) || NO_ADDRESS.test(text);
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
        return field.isUntyped ? this.#asItIs(cell, text) : column.idPrefix + text;
      case "id":
        if (ROUNDED_ID.test(text)) refuse("is an id that a spreadsheet has rounded. Use the original export");
        // A column of numbers with a gap in it comes out of some programs as floats.
        return column.idPrefix + (this.#isExact ? text : text.replace(/^(\d+)\.0$/, "$1"));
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
        return typeof cell === "string" && (this.#table.source.format === "json" || !/^[[{]/.test(text))
          ? text
          : (jsonOf(text) ?? refuse("is not JSON that can be stored"));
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
          hasCurrencyColumn: this.#columns.has(currencyFieldOf(field)),
        });
    }
  }
}

const currencyFieldOf = ({ currency }: Field) => currency?.field ?? "currency";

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
