import type { Numeral } from "svc/internal/text";
import type { Field } from "../kinds/shape.ts";
import type { Binding } from "./columns.ts";
import type { Table } from "./table.ts";

/** A field whose values are worked with and not stored, such as a unit price, and so may have any number of decimals. */
export interface FigureField extends Field {
  /** Whether a file with these fields may do without it. A cell that is no number then gives a fault, and no bad row. */
  isSpare(bound: string[]): boolean;
  /** Fields beside which it is only evidence, so that a doubt about its decimal mark need not stop the file. */
  evidenceFor: string[];
  /** It may be a percentage instead of an amount. */
  takesPercent?: boolean;
}

/** Whether a tax or a discount is a share or a sum, where the file says. */
export type Measure = "percent" | "amount" | undefined;

/** Whose a figure is, where its header says. */
export type Owner = "line" | "invoice" | undefined;

/** A number with all its digits. An amount counts the currency's minor unit, and a percentage counts hundredths. `places` is how far an amount's mark was moved for that. */
export type Figure = (Numeral & { measure: Measure; owner?: Owner; places?: number }) | { fault: string };

export interface FigureColumn {
  isSpare: boolean;
  takesPercent: boolean;
  measure: Measure;
  owner: Owner;
}

export const isEvidence = (field: Field, { bindings }: Table) =>
  bindings.some((other) => (field as Partial<FigureField>).evidenceFor?.includes(other.field.name));

export function figureColumnOf(
  { field, header }: Binding,
  { bindings, headers }: Table,
): FigureColumn | undefined {
  if (!("isSpare" in field)) return undefined;
  // Xero's columns are told by its name for a unit price. Its discount is a percentage.
  const isXeros = field.name === "discount" && headers.some((other) => /^\*?UnitAmount$/.test(other));
  const isSum = /amount|amt|total|value|betrag|\p{Sc}/iu.test(header);
  const isShare =
    /%|percent|pct|prozent/i.test(header) || (field.name === "discount" && /rate/i.test(header));
  return {
    isSpare: (field as FigureField).isSpare(bindings.map((binding) => binding.field.name)),
    takesPercent: (field as FigureField).takesPercent === true,
    // In JSON, the members of line items have a path of their own.
    owner: /line|item/i.test(header)
      ? "line"
      : headers.some((other) => other.startsWith("line."))
        ? "invoice"
        : undefined,
    measure: isShare || (isXeros && !isSum) ? "percent" : isSum ? "amount" : undefined,
  };
}

/** The product, rounded to a whole number with halves away from nought, as invoicing programs round a line. */
export function roundedProduct(...factors: Numeral[]): bigint {
  const size = factors.reduce((product, { digits }) => product * BigInt(digits), 1n);
  const scale = factors.reduce((sum, factor) => sum + factor.scale, 0);
  const unit = 10n ** BigInt(Math.abs(scale));
  const rounded = scale > 0 ? (size + unit / 2n) / unit : size * unit;
  return factors.filter(({ isNegative }) => isNegative).length % 2 === 0 ? rounded : -rounded;
}

export const wholeNumeral = (value: bigint, scale = 0): Numeral => ({
  isNegative: value < 0n,
  digits: String(value < 0n ? -value : value),
  scale,
});

/** A percentage as a factor. */
export const shareOf = (percent: Numeral): Numeral => ({ ...percent, scale: percent.scale + 2 });

/** The factor that takes a percentage off. */
export function lessShare({ digits, scale }: Numeral): Numeral {
  const places = Math.max(scale, 0) + 2;
  return wholeNumeral(10n ** BigInt(places) - BigInt(digits) * 10n ** BigInt(Math.max(-scale, 0)), places);
}
