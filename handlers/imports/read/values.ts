import { currencyOf, type DecimalMark, groupedBy, quoted, storableText } from "svc/internal/text";
import { unguarded } from "../formula-guard.ts";
import type { Field, Values } from "../kinds/shape.ts";
import { RowProblem, type Tally } from "../tally.ts";
import { type Column, columnOf, isRuledOut } from "./bound-column.ts";
import { nameOfColumn } from "./columns.ts";
import { DASH, isPlaceholder, NO_VALUE } from "./contents.ts";
import type { DateOrder } from "./dates.ts";
import { numeralOf } from "./numbers.ts";
import { type Cell, faultOf, isBlank, type Line, textOf } from "./source.ts";
import type { Table } from "./table.ts";
import { asItIs, typedValue } from "./typed.ts";
import { folded } from "./words.ts";

const NO_ADDRESS = /^(?:none|nan?|unknown|no e-?mail|not (?:available|found|provided))$/i;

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
  readonly #timeZone: string;

  /** `currency` and `timeZone` are for the values that name none. */
  constructor(table: Table, currency: string | undefined, timeZone: string, tally: Tally) {
    const { bindings, source, isExact, unbound, paths } = table;
    const columns = bindings.map((binding) => columnOf(binding, table));
    this.#table = table;
    this.#tally = tally;
    this.#timeZone = timeZone;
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
      const value = typedValue(column, cell, text, {
        table: this.#table,
        currency,
        timeZone: this.#timeZone,
        order: this.orders.get(index),
        mark: this.marks.get(index),
        hasCurrencyColumn: this.#columns.has(currencyFieldOf(field)),
      });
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
    if (text !== "" || this.#isExact) values[path] = asItIs(cell, text, this.#table);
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
}

const currencyFieldOf = ({ currency }: Field) => currency?.field ?? "currency";
