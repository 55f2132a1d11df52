// What typed text means for a field, on the command line and in a form alike.
import { isExactNumber } from "../text/numbers.ts";
import {
  branchesOf,
  hasJsonType,
  type JsonType,
  listedValues,
  resolve,
  type Schema,
  typesOf,
} from "./schema.ts";

const SCALAR_JSON = /^(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?)$/;
const DECIMAL = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;
const WHOLE = /^[+-]?\d+$/;

/** A schema's alternatives, with references followed and unions opened. */
export function alternativesOf(schema: Schema, types?: Record<string, Schema>): Schema[] {
  const resolved = resolve(schema, types);
  return branchesOf(resolved)?.flatMap((branch) => alternativesOf(branch, types)) ?? [resolved];
}

/** A field's description. A union without one, such as a named type or null, has that of its first alternative. */
export function descriptionOf(schema: Schema, types?: Record<string, Schema>): string | undefined {
  return resolve(schema, types).description ?? alternativesOf(schema, types)[0]?.description;
}

export function allows(alternatives: Schema[], type: JsonType): boolean {
  return alternatives.some(
    (one) => typesOf(one).includes(type) || listedValues(one)?.some((value) => hasJsonType(value, type)),
  );
}

/** The scalar that the text stands for, if any. A number that cannot be held exactly is `Infinity`, as in a body. */
export function scalarFromText(text: string, alternatives: Schema[]): unknown {
  const listed = alternatives.flatMap((one) => listedValues(one) ?? []);
  if (listed.includes(text)) return text;
  if (text === "null" && allows(alternatives, "null")) return null;
  if ((text === "true" || text === "false") && allows(alternatives, "boolean")) return text === "true";

  const takesText = alternatives.some(isFreeText);
  const isNumeric = allows(alternatives, "number")
    ? DECIMAL.test(text)
    : allows(alternatives, "integer") && WHOLE.test(text);
  const number = Number(text);
  const isExact = WHOLE.test(text) ? Number.isSafeInteger(number) : isExactNumber(text);
  // Where text is allowed too, `007` stays text, since as a number it would lose its zeros.
  if (takesText) return isNumeric && isExact && String(number) === text ? number : text;
  if (isNumeric && !isExact) return Infinity;
  return isNumeric ? number : undefined;
}

export const isFreeText = (schema: Schema) => typesOf(schema).includes("string") && !listedValues(schema);
export const takesAnything = (schema: Schema) => schema.type === undefined && !listedValues(schema);

export const isStructured = (text: string) => /^\s*[[{]/.test(text);

/** Where any value is allowed, other text is meant as a string. */
export const looksLikeJson = (text: string) =>
  isStructured(text) || SCALAR_JSON.test(text) || /^".*"$/s.test(text);
