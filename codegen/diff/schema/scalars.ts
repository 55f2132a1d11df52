import { formats } from "../../../runtime/contract/formats.ts";
import { hasJsonType, type Schema, typesOf } from "../../../runtime/contract/schema.ts";
import { isBelow, isCovered, rangeOf } from "./ranges.ts";

const FORMATS = new Map<string | undefined, (value: string) => boolean>(Object.entries(formats));

/** Formats that fix a length, so that a bound around it changes nothing. */
const FORMAT_LENGTHS = new Map<string | undefined, number>([
  ["uuid", 36],
  ["date", 10],
]);

/** Whether the schema of one leaf takes a scalar. */
export function admits(schema: Schema, value: unknown): boolean {
  if ("const" in schema) return schema.const === value;
  if (!typesOf(schema).some((type) => hasJsonType(value, type))) return false;
  if (typeof value === "number")
    return isCovered({ const: value }, [{ ...schema, type: "number" }]) && isSafe(schema, value);
  if (typeof value !== "string") return true;
  const { minLength = 0, maxLength = Infinity, pattern = "", format } = schema;
  const { length } = [...value];
  const fitsFormat = FORMATS.get(format)?.(value) ?? true;
  return length >= minLength && length <= maxLength && fitsFormat && new RegExp(pattern, "u").test(value);
}

const isSafe = ({ type }: Schema, value: number) => type !== "integer" || Number.isSafeInteger(value);

/** The ways in which a string or number schema allows more than another. */
export function overreach(schema: Schema, other: Schema): string[] {
  return namesOfTrue(
    schema.type === "string" ? stringOverreach(schema, other) : numberOverreach(schema, other),
  );
}

export function namesOfTrue(facts: Record<string, boolean>): string[] {
  return Object.keys(facts).filter((name) => facts[name]);
}

function stringOverreach(schema: Schema, other: Schema) {
  const fixed = FORMAT_LENGTHS.get(schema.format);
  return {
    "min-length": (fixed ?? schema.minLength ?? 0) < (other.minLength ?? 0),
    "max-length": (fixed ?? schema.maxLength ?? Infinity) > (other.maxLength ?? Infinity),
    // Whether one pattern takes all that another does is not worked out, so any other pattern counts.
    pattern: Boolean(other.pattern) && other.pattern !== schema.pattern,
    format: other.format !== undefined && other.format !== schema.format,
  };
}

function numberOverreach(schema: Schema, other: Schema) {
  const whole = schema.type === "integer";
  const own = rangeOf(schema);
  const theirs = rangeOf(whole ? other : { ...other, type: "number" }, whole);
  return {
    type: !whole && other.type === "integer",
    minimum: isBelow(own.low, theirs.low),
    maximum: isBelow(theirs.high, own.high),
  };
}
