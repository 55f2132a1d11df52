import { type DecimalMark, minorDigitsOf, quoted } from "svc/internal/text";
import type { Field } from "../kinds/shape.ts";
import { type DateOrder, readingsOf } from "./dates.ts";
import { isEvidence } from "./figures.ts";
import { numeralOf } from "./numbers.ts";
import { type Cell, isBlank, type Line, textOf, undecided } from "./source.ts";
import type { Table } from "./table.ts";
import type { ValueReader } from "./values.ts";

export interface Locale {
  mark?: DecimalMark;
  order?: DateOrder;
}

/** Each of these settles one convention, and leaves the other to the file. */
const CONVENTIONS = new Map<string, Locale>([
  ["day-first", { order: "day" }],
  ["month-first", { order: "month" }],
  ["decimal-point", { mark: "." }],
  ["decimal-comma", { mark: "," }],
]);

/** The name that `localeNamed` reads as exactly these conventions. */
export function nameOfLocale({ order, mark }: Locale): string | undefined {
  const own = [...CONVENTIONS].filter(([, one]) => (one.order ? one.order === order : one.mark === mark));
  return own.map(([name]) => name).join() || undefined;
}

/** Takes `de`, `de-DE`, `en_GB` and `de_DE.UTF-8` alike, and conventions such as `day-first,decimal-comma`. */
export function localeNamed(name: string): Locale {
  const parts = name.split(",").map((part) => CONVENTIONS.get(part.trim().toLowerCase()));
  const named: Locale = Object.assign({}, ...parts);
  return Object.keys(named).length === parts.length ? named : localeTagged(name);
}

function localeTagged(name: string): Locale {
  const tag = name
    .trim()
    .replace(/[.@].*/, "")
    .replaceAll("_", "-")
    .replace(/^(?:en-)?uk$/i, "en-GB")
    .replace(/^us$/i, "en-US");
  const isKnown =
    /^[a-z]{2,3}(?:-[a-z]{4})?(?:-(?:[a-z]{2}|\d{3}))?$/i.test(tag) &&
    Intl.NumberFormat.supportedLocalesOf(tag).length > 0;
  if (!isKnown)
    throw undecided(`${quoted(name)} is no locale. Give --locale one such as en-US, en-GB or de-DE.`);
  const mark = new Intl.NumberFormat(tag).formatToParts(0.5).find(({ type }) => type === "decimal")?.value;
  const parts = new Intl.DateTimeFormat(tag).formatToParts(0).map(({ type }) => type);
  return {
    mark: mark === "," ? "," : ".",
    order: parts.indexOf("day") < parts.indexOf("month") ? "day" : "month",
  };
}

/** What one column shows of a convention: a place for each answer that it proves, and the first that needs one. */
interface Evidence<Answer> {
  index: number;
  isImported: boolean;
  proofs: Map<Answer, string>;
  doubt?: string;
  /** What a doubt comes to if nothing proves otherwise. */
  custom?: Answer;
}

const placeOf = (line: Line, cell: Cell) => `${quoted(textOf(cell))} on line ${line.number}`;

function onlyAnswer<Answer>(columns: Evidence<Answer>[]): Answer | undefined {
  const answers = new Set(columns.flatMap(({ proofs }) => [...proofs.keys()]));
  return answers.size === 1 ? [...answers][0] : undefined;
}

/** Works out the decimal mark and the order of dates from every line, before any value is read. */
export class Survey {
  readonly #headers: string[];
  readonly #isExact: boolean;
  readonly #numbers: (Evidence<DecimalMark> & { money: Field | undefined; isEvidence: boolean })[];
  readonly #dates: Evidence<DateOrder>[];

  constructor(table: Table, isExact: boolean) {
    const { headers, bindings } = table;
    this.#isExact = isExact;
    this.#headers = headers;
    // A column that is left out may still show how the file is written.
    const columns = (types: string[], likely: RegExp) =>
      headers.flatMap((header, index) => {
        const own = bindings.filter((binding) => binding.index === index);
        const field = own.find(({ field }) => types.includes(field.type))?.field;
        const type = field?.type;
        const isTelling = type !== undefined || (own.length === 0 && likely.test(header));
        return isTelling
          ? [
              {
                index,
                isImported: type !== undefined,
                money: type === "money" ? field : undefined,
                isEvidence: field !== undefined && isEvidence(field, table),
                proofs: new Map(),
              },
            ]
          : [];
      });
    this.#numbers = columns(["money", "number", "integer"], /amount|total|price|tax|balance|betrag|preis/i);
    this.#dates = columns(["date", "date_time"], /date|datum|created|updated/i);
  }

  /** In a currency without a minor unit, `1,200` can only be twelve hundred. */
  observe(line: Line, reader: ValueReader): void {
    const hasMinorUnit = (money: Field) =>
      !this.#isExact && minorDigitsOf(reader.currencyOn(line, money)) > 0;
    for (const column of this.#numbers) {
      const cell = reader.cleaned(line.cells[column.index]);
      if (typeof cell !== "string" || !/[.,．，]/.test(cell)) continue;
      const { proves: shown, doubtful } = numeralOf(cell) ?? {};
      // Our own exports group no thousands.
      const proves = this.#isExact && doubtful === "." ? doubtful : shown;
      if (proves && !column.proofs.has(proves)) column.proofs.set(proves, placeOf(line, cell));
      if (doubtful && !column.doubt && (!column.money || hasMinorUnit(column.money)))
        column.doubt = placeOf(line, cell);
    }
    for (const column of this.#dates) {
      const cell = reader.cleaned(line.cells[column.index]);
      if (isBlank(cell) || /^\d{4}/.test(textOf(cell))) continue;
      const { day, month, isDotted } = readingsOf(textOf(cell).trim());
      if (day === month) continue;
      const proven = day && month ? undefined : day ? "day" : "month";
      if (proven && !column.proofs.has(proven)) column.proofs.set(proven, placeOf(line, cell));
      if (!proven && isDotted) column.custom = "day";
      else if (!proven) column.doubt ??= placeOf(line, cell);
    }
  }

  /** Each imported column's decimal mark, where it needs one. */
  marks(locale: Locale | undefined): Map<number, DecimalMark> {
    const marks = new Map<number, DecimalMark>();
    for (const column of this.#numbers.filter(({ isImported, doubt }) => isImported && doubt)) {
      const own = onlyAnswer([column]);
      const mark = locale?.mark ?? own ?? onlyAnswer(this.#numbers);
      const name = `The column ${quoted(this.#headers[column.index] as string)}`;
      if (column.isEvidence && (!mark || (own && own !== mark))) continue;
      if (!mark)
        throw undecided(
          `${name} has ${column.doubt}, whose mark may group thousands or start decimals. Say which with --locale, such as en-US for 1,234.50 or de-DE for 1.234,50.`,
        );
      if (own && own !== mark)
        throw undecided(
          `${name} has ${column.proofs.get(own)}, which does not fit --locale, so ${column.doubt} is in doubt. Give the locale that the file was saved in.`,
        );
      marks.set(column.index, mark);
    }
    return marks;
  }

  /** The marks that the imported columns prove by themselves. */
  provenMarks(): DecimalMark[] {
    return this.#numbers.flatMap(({ isImported, proofs }) => (isImported ? [...proofs.keys()] : []));
  }

  /** Each imported column's order of day and month, where it needs one. */
  orders(locale: Locale | undefined): Map<number, DateOrder> {
    const orders = new Map<number, DateOrder>();
    for (const column of this.#dates.filter(({ isImported }) => isImported)) {
      const { proofs, doubt, custom, index } = column;
      if (proofs.size === 0 && !doubt && !custom) continue;
      const worked =
        onlyAnswer([column]) ?? onlyAnswer(this.#dates) ?? (doubt || proofs.size > 0 ? undefined : custom);
      const order = locale?.order ?? worked;
      const cause =
        proofs.size > 1
          ? `both ${[...proofs.values()].join(" and ")}`
          : `${doubt}, which may have the day or the month first`;
      if (!order)
        throw undecided(
          `The column ${quoted(this.#headers[index] as string)} has ${cause}. Say which is meant with --locale, such as en-GB for day first or en-US for month first.`,
        );
      orders.set(index, order);
    }
    return orders;
  }
}
