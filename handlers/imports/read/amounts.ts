import { isExactNumber, minorDigitsOf, quoted } from "svc/internal/text";
import { type Binding, folded } from "./columns.ts";
import { fitsCurrency, unitInHeader } from "./currencies.ts";
import { type DecimalMark, numeralOf, scaled, settled, withoutNoise } from "./numbers.ts";
import { type Cell, textOf } from "./source.ts";
import type { Table } from "./table.ts";

export interface Units {
  /** The header decides this, so that a column of prices can be mapped to `total_cents`. */
  isInMinorUnit: boolean;
  /** The currency's sign or code in its header. */
  unit: string | undefined;
}

/** Unlike its dashboard's exports, Stripe's API counts in the minor unit. */
const isFromStripeApi = ({ headers, sample }: Table) =>
  headers.includes("livemode") || textOf(sample[0]?.cells[headers.indexOf("object")]) === "invoice";

export const unitsOf = ({ header }: Binding, table: Table): Units => ({
  isInMinorUnit: /(?:cents|minorunits?)$/.test(folded(header)) || isFromStripeApi(table),
  unit: unitInHeader(header),
});

interface Setting {
  currency: string | undefined;
  mark: DecimalMark | undefined;
  hasCurrencyColumn: boolean;
}

/** A cell's number, or its amount in the currency's minor unit. */
export function numberOf(
  column: Binding & Units,
  cell: Cell,
  refuse: (reason: string) => never,
  { currency, mark, hasCurrencyColumn }: Setting,
): number {
  const { field } = column;
  const isMoney = field.type === "money";
  const written = numeralOf(cell) ?? refuse(isMoney ? "is not an amount" : "is not a number");
  const places = isMoney && !column.isInMinorUnit ? minorDigitsOf(currency) : 0;
  const numeral = settled(written, isMoney && places === 0 ? undefined : mark);
  if (field.type === "number") {
    const value = `${numeral.isNegative ? "-" : ""}${numeral.digits}e${-numeral.scale}`;
    return isExactNumber(value) ? Number(value) : refuse("is too large or too precise. Keep to 15 digits");
  }
  if (isMoney && currency) {
    // People give a whole column one number format, whatever its rows' currencies.
    const isFormatOnly = typeof cell !== "string" && hasCurrencyColumn;
    for (const unit of [column.unit, isFormatOnly ? undefined : numeral.unit])
      if (unit && !fitsCurrency(unit, currency))
        refuse(`is marked ${quoted(unit)}, but the row's currency is ${currency}`);
  }
  const value = scaled(withoutNoise(numeral, places), places);
  if (value === "large") return refuse("is too large");
  if (value === "fractional")
    return refuse(places > 0 ? `has more than ${places} decimals` : "is not a whole number");
  const { least = -Infinity, most = Infinity } = field;
  if (value < least) refuse(least === 0 ? "is negative" : `is less than ${least}`);
  return value > most ? refuse(`is more than ${most}`) : value;
}
