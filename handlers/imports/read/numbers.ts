import { type Numeral, numeralIn } from "svc/internal/text";
import type { Cell } from "./source.ts";

export function numeralOf(cell: Cell): Numeral | undefined {
  if (typeof cell === "string") return numeralIn(cell);
  const marked = "digits" in cell && numeralIn(cell.digits);
  if (!marked) return undefined;
  return { isNegative: marked.isNegative, digits: marked.digits, scale: marked.scale, unit: cell.unit };
}

/** Less the error that another program's floats left, as in `0.0999999999999943`. A true fraction stays. */
export function withoutNoise(numeral: Numeral, places: number): Numeral {
  const extra = numeral.scale - places;
  // What is too small for a float, such as `1e-400`, cannot be a float's error.
  if (extra < 6 || Number(`${numeral.digits}e${-numeral.scale}`) === 0) return numeral;
  const [value, unit] = [BigInt(numeral.digits), 10n ** BigInt(extra)];
  const nearest = (value + unit / 2n) / unit;
  const error = (value - nearest * unit) * 10_000n;
  return -unit < error && error < unit ? { ...numeral, digits: String(nearest), scale: places } : numeral;
}
