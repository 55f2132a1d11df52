import {
  type DecimalMark,
  fitsCurrency,
  isExactNumber,
  type Numeral,
  quoted,
  scaled,
  settled,
  unitInHeader,
} from "svc/internal/text";
import { RowProblem } from "../tally.ts";
import type { Binding } from "./columns.ts";
import { type Figure, type FigureColumn, figureColumnOf } from "./figures.ts";
import { type Counting, countingOf, placesOf } from "./minor-units.ts";
import { numeralOf, withoutNoise } from "./numbers.ts";
import { type Cell, textOf } from "./source.ts";
import type { Table } from "./table.ts";

export interface Units {
  /** The header decides this, so that a column of prices can be mapped to `total_cents`. */
  counting: Counting;
  isInMinorUnit: boolean;
  /** The currency's sign or code in its header. */
  unit: string | undefined;
  figure: FigureColumn | undefined;
}

export function unitsOf(binding: Binding, table: Table): Units {
  const counting = countingOf(binding, table);
  return {
    counting,
    isInMinorUnit: counting === "minor" || counting === "stripe",
    unit: unitInHeader(binding.header),
    figure: figureColumnOf(binding, table),
  };
}

interface Setting {
  currency: string | undefined;
  mark: DecimalMark | undefined;
  hasCurrencyColumn: boolean;
}

type Column = Binding & Units;
type Refuse = (reason: string) => never;

/** The cell's numeral, and by how many places its decimal mark must move to give the currency's minor unit. */
function numeralIn(column: Column, cell: Cell, refuse: Refuse, setting: Setting): [Numeral, number] {
  const { currency, mark, hasCurrencyColumn } = setting;
  const isMoney = column.field.type === "money";
  const written = numeralOf(cell) ?? refuse(isMoney ? "is not an amount" : "is not a number");
  if (!isMoney) return [settled(written, mark), 0];
  const counting = column.isInMinorUnit && column.counting !== "stripe" ? "minor" : column.counting;
  const places = placesOf(counting, currency);
  if (counting === "unknown" && places > 0 && written.scale === 0 && /[1-9]/.test(written.digits))
    refuse(
      "may count the currency's main unit or its minor one, as APIs differ. Write the amounts with decimals, or rename the member to amount_cents",
    );
  // People give a whole column one number format, whatever its rows' currencies.
  const isFormatOnly = typeof cell !== "string" && hasCurrencyColumn;
  for (const unit of [column.unit, isFormatOnly ? undefined : written.unit])
    if (currency && unit && !fitsCurrency(unit, currency))
      refuse(`is marked ${quoted(unit)}, but the row's currency is ${currency}`);
  return [settled(written, places === 0 || column.isInMinorUnit ? undefined : mark), places];
}

function figureIn(column: Column, cell: Cell, refuse: Refuse, setting: Setting): Figure {
  const isShown = typeof cell === "string" ? cell.endsWith("%") : "digits" in cell && cell.isPercent === true;
  if (column.figure?.takesPercent && (isShown || column.figure.measure === "percent")) {
    const written =
      numeralOf(typeof cell === "string" ? cell.replace(/ ?%$/, "") : cell) ?? refuse("is no percentage");
    // No percentage has thousands.
    const percent = settled(written, written.doubtful);
    return {
      ...percent,
      scale: percent.scale - (isShown && typeof cell !== "string" ? 2 : 0),
      measure: "percent",
    };
  }
  if (typeof cell === "object" && "digits" in cell && cell.isDuration)
    refuse("is a duration, which a sheet counts in days. Write the hours as a number");
  const [numeral, places] = numeralIn(column, cell, refuse, setting);
  const needsMark = column.field.type !== "money" || (places > 0 && !column.isInMinorUnit);
  if (needsMark && !setting.mark && numeralOf(cell)?.doubtful)
    refuse("has a mark that may group thousands or start decimals. Say which with --locale");
  return {
    ...numeral,
    scale: numeral.scale - places,
    places: column.field.type === "money" && !column.isInMinorUnit ? places : undefined,
    owner: column.figure?.owner,
    measure: numeral.unit ? "amount" : column.figure?.measure,
  };
}

function spareFigureIn(column: Column, cell: Cell, setting: Setting): Figure {
  const refuse = (reason: string) => {
    throw new RowProblem(column.field.name, `${quoted(textOf(cell))} ${reason}.`);
  };
  try {
    return figureIn(column, cell, refuse, setting);
  } catch (error) {
    if (error instanceof RowProblem) return { fault: error.reason };
    throw error;
  }
}

/** A cell's number, or its amount in the currency's minor unit. */
export function numberOf(column: Column, cell: Cell, refuse: Refuse, setting: Setting): number | Figure {
  const { field, figure } = column;
  if (figure)
    return figure.isSpare ? spareFigureIn(column, cell, setting) : figureIn(column, cell, refuse, setting);
  const [numeral, places] = numeralIn(column, cell, refuse, setting);
  if (field.type === "number") {
    const value = `${numeral.isNegative ? "-" : ""}${numeral.digits}e${-numeral.scale}`;
    return isExactNumber(value) ? Number(value) : refuse("is too large or too precise. Keep to 15 digits");
  }
  const value = scaled(withoutNoise(numeral, places), places);
  if (value === "large") return refuse("is too large");
  if (value === "fractional" && places < 0)
    return refuse(`is not a whole number of ${setting.currency}, which Stripe counts in hundredths`);
  if (value === "fractional")
    return refuse(places > 0 ? `has more than ${places} decimals` : "is not a whole number");
  const { least = -Infinity, most = Infinity } = field;
  if (value < least) refuse(least === 0 ? "is negative" : `is less than ${least}`);
  return value > most ? refuse(`is more than ${most}`) : value;
}
