// What one line of an invoice comes to.

import { minorDigitsOf, type Numeral, scaled, settled } from "svc/internal/text";
import { booleanOf } from "../../read/booleans.ts";
import { type Figure, lessShare, roundedProduct, shareOf, wholeNumeral } from "../../read/figures.ts";
import { numeralOf, withoutNoise } from "../../read/numbers.ts";
import { RowProblem } from "../../tally.ts";
import type { Entry } from "../shape.ts";

export function figureOn(
  { line, values }: Entry,
  name: string,
): Exclude<Figure, { fault: string }> | undefined {
  const figure = values[name] as Figure | undefined;
  if (figure && "fault" in figure) throw new RowProblem(name, figure.fault, line);
  return figure;
}

/** A line that leaves the invoice's columns blank was read in the currency for rows that name none, and not in the invoice's. */
export function takeCurrency({ values }: Entry, currency: string): void {
  const places = minorDigitsOf(currency);
  for (const figure of Object.values(values) as Figure[])
    if (typeof figure === "object" && "places" in figure && figure.places !== undefined)
      figure.scale -= places - figure.places;
  values.currency = currency;
}

/** An amount that the file states as it was charged, and so has no fraction of the minor unit. */
export function amountOn(entry: Entry, name: string): bigint | undefined {
  const figure = figureOn(entry, name);
  if (!figure) return undefined;
  const exact = withoutNoise(figure, 0);
  if (scaled(exact, 0) === "fractional")
    throw new RowProblem(name, "It has more decimals than its currency.", entry.line);
  return roundedProduct(exact);
}

/** Quantity times unit price, less the discount. */
export function priceOn(entry: Entry): bigint | undefined {
  const price = figureOn(entry, "unit_price");
  const quantity = price && figureOn(entry, "quantity");
  if (!price || !quantity) return undefined;
  const discount = figureOn(entry, "discount");
  if (!discount || !/[1-9]/.test(discount.digits)) return roundedProduct(quantity, price);
  if (discount.measure === "percent") return roundedProduct(quantity, price, lessShare(discount));
  if (discount.measure === "amount")
    return roundedProduct(quantity, price) - roundedProduct({ ...discount, isNegative: false });
  throw new RowProblem(
    "discount",
    'It may be a percentage or an amount. Rename the column to "Discount %" or "Discount Amount".',
    entry.line,
  );
}

const PERCENTAGE = /(\d+(?:[.,]\d+)?) ?%/;

/** From a rate such as `20`, `20%` or `0.2`, or a tax's name such as `VAT 20%`. */
function taxShareOn({ line, values }: Entry): Numeral | undefined {
  const { tax_rate: rate = "", tax_name: name = "" } = values as Record<string, string | undefined>;
  const percent = PERCENTAGE.exec(rate || name)?.[1];
  const written = numeralOf(percent ?? rate);
  if (!written && /\d/.test(rate))
    throw new RowProblem("tax_rate", "It is no percentage. Write it like 20%.", line);
  const numeral = written && settled(written, written.doubtful);
  return numeral && (percent === undefined && /^0[.,]/.test(rate) ? numeral : shareOf(numeral));
}

/** The tax that comes on top of the line's amount. */
export function taxOn(entry: Entry, net: bigint): bigint {
  const included = (entry.values.is_tax_included as string | undefined) ?? "";
  if (booleanOf(included) || /^(?:x|(?:tax ?)?inclu\w+)$/i.test(included)) return 0n;
  const taxes = ["line_tax", "second_tax"].flatMap((name) => figureOn(entry, name) ?? []);
  const share = taxes.length === 0 && !entry.values.invoice_tax ? taxShareOn(entry) : undefined;
  return sum([
    ...taxes.map((tax) =>
      tax.measure === "percent" ? roundedProduct(wholeNumeral(net), shareOf(tax)) : roundedProduct(tax),
    ),
    share ? roundedProduct(wholeNumeral(net), share) : 0n,
  ]);
}

export const sum = (parts: bigint[]) => parts.reduce((total, part) => total + part, 0n);

/** For a figure that is only evidence, and so may be unreadable. */
export function ifReadable<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof RowProblem) return undefined;
    throw error;
  }
}
