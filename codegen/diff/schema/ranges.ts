import type { Schema } from "../../../runtime/contract/schema.ts";

/** A point on the number line. An exclusive bound lies a hair to one side of its number. */
type Point = [at: number, side: number];

export interface Range {
  low: Point;
  high: Point;
}

export const isBelow = ([a, aSide]: Point, [b, bSide]: Point) => a < b || (a === b && aSide < bSide);

/** The numbers that a schema allows. With `whole`, from its first integer to its last. */
export function rangeOf(schema: Schema, whole = schema.type === "integer"): Range {
  if (typeof schema.const === "number")
    return rangeOf({ minimum: schema.const, maximum: schema.const }, whole);
  // The validator takes no integer that a double cannot hold.
  const widest = schema.type === "integer" ? Number.MAX_SAFE_INTEGER : Infinity;
  const { exclusiveMinimum: above = -Infinity, exclusiveMaximum: below = Infinity } = schema;
  const least = Math.max(schema.minimum ?? -Infinity, -widest);
  const most = Math.min(schema.maximum ?? Infinity, widest);
  if (whole) {
    return {
      low: [Math.max(Math.ceil(least), Math.floor(above) + 1), 0],
      high: [Math.min(Math.floor(most), Math.ceil(below) - 1), 0],
    };
  }
  return { low: above >= least ? [above, 1] : [least, 0], high: below <= most ? [below, -1] : [most, 0] };
}

/** Whether the pieces, laid end to end, leave no number of the schema out. */
export function isCovered(schema: Schema, pieces: Schema[]): boolean {
  const whole = schema.type === "integer";
  const { low, high } = rangeOf(schema);
  const ranges = pieces
    .filter((piece) => whole || piece.type !== "integer")
    .map((piece) => rangeOf(piece, whole))
    .sort((a, b) => Number(isBelow(b.low, a.low)) - Number(isBelow(a.low, b.low)));
  let next = low;
  for (const { low: start, high: end } of ranges) {
    if (isBelow(next, start) || isBelow(end, next)) continue;
    next = whole ? [end[0] + 1, 0] : [end[0], end[1] + 1];
  }
  return isBelow(high, next);
}
