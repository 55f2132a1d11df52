import { isExactNumber, quoted } from "svc/internal/text";
import type { Binding } from "./columns.ts";
import { fitsCurrency, unitInHeader } from "./currencies.ts";
import { type Counting, countingOf, placesOf } from "./minor-units.ts";
import { type DecimalMark, numeralOf, scaled, settled, withoutNoise } from "./numbers.ts";
import type { Cell } from "./source.ts";
import type { Table } from "./table.ts";

export interface Units {
  /** The header decides this, so that a column of prices can be mapped to `total_cents`. */
  counting: Counting;
  isInMinorUnit: boolean;
  /** The currency's sign or code in its header. */
  unit: string | undefined;
}

export function unitsOf(binding: Binding, table: Table): Units {
  const counting = countingOf(binding, table);
  return {
    counting,
    isInMinorUnit: counting === "minor" || counting === "stripe",
    unit: unitInHeader(binding.header),
  };
}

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
  const places = isMoney ? placesOf(column.counting, currency) : 0;
  if (column.counting === "unknown" && places > 0 && written.scale === 0 && /[1-9]/.test(written.digits))
    refuse(
      "may count the currency's main unit or its minor one, as APIs differ. Write the amounts with decimals, or rename the member to amount_cents",
    );
  const numeral = settled(written, isMoney && (places === 0 || column.isInMinorUnit) ? undefined : mark);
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
  if (value === "fractional" && places < 0)
    return refuse(`is not a whole number of ${currency}, which Stripe counts in hundredths`);
  if (value === "fractional")
    return refuse(places > 0 ? `has more than ${places} decimals` : "is not a whole number");
  const { least = -Infinity, most = Infinity } = field;
  if (value < least) refuse(least === 0 ? "is negative" : `is less than ${least}`);
  return value > most ? refuse(`is more than ${most}`) : value;
}
