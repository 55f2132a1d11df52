import { describeSchema } from "../../contract/describe.ts";
import {
  branchesOf,
  hasJsonType,
  type JsonType,
  listedValues,
  resolve,
  type Schema,
  typesOf,
} from "../../contract/schema.ts";
import { quoted } from "../../text/phrases.ts";
import { parseJson, readJsonArgument, tooLarge } from "./json-argument.ts";
import { wrongUsage } from "./wrong-usage.ts";

type Types = Record<string, Schema>;

const SCALAR_JSON = /^(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?)$/;
const DECIMAL = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;
const WHOLE = /^[+-]?\d+$/;

/** A schema's alternatives, with references followed and unions opened. */
export function alternativesOf(schema: Schema, types: Types): Schema[] {
  const resolved = resolve(schema, types);
  return branchesOf(resolved)?.flatMap((branch) => alternativesOf(branch, types)) ?? [resolved];
}

export function allows(alternatives: Schema[], type: JsonType): boolean {
  return alternatives.some(
    (one) => typesOf(one).includes(type) || listedValues(one)?.some((value) => hasJsonType(value, type)),
  );
}

/** What the texts of one flag mean for its field. Only the type is settled here: the server checks the rest. */
export async function fieldValue(
  flag: string,
  texts: string[],
  schema: Schema,
  types: Types,
): Promise<unknown> {
  const alternatives = alternativesOf(schema, types);
  const list = alternatives.find((one) => typesOf(one).includes("array"));
  const [first = ""] = texts;
  if (!list) {
    if (texts.length > 1) throw wrongUsage(`${flag} is given ${texts.length} times, but takes one value.`);
    return single(flag, first, alternatives);
  }

  // In a union such as "all, or a list", one text that suits another branch is not a list of one.
  if (texts.length === 1 && !first.trimStart().startsWith("[")) {
    const scalar = scalarOf(flag, first, alternatives);
    if (scalar !== undefined) return scalar;
  }
  const items = alternativesOf(list.items ?? {}, types);
  const values: unknown[] = [];
  for (const text of texts) {
    if (text.trimStart().startsWith("[") || isFile(text, items)) {
      values.push(await readJsonArgument(flag, text));
    } else {
      const parts = items.every(neverHoldsComma) ? text.split(",").map((part) => part.trim()) : [text];
      for (const part of parts) values.push([await single(flag, part, items)]);
    }
  }
  return values.flat();
}

async function single(flag: string, text: string, alternatives: Schema[]): Promise<unknown> {
  const isStructured = /^\s*[[{]/.test(text);
  if (alternatives.some(takesAnything))
    return isStructured || SCALAR_JSON.test(text) || /^".*"$/s.test(text) ? parseJson(flag, text) : text;

  const takesJson = allows(alternatives, "object") || allows(alternatives, "array");
  if ((takesJson && isStructured) || isFile(text, alternatives)) return readJsonArgument(flag, text);
  const scalar = scalarOf(flag, text, alternatives);
  if (scalar !== undefined) return scalar;
  // A word outside an enum goes to the server, whose refusal lists the choices.
  if (alternatives.every((one) => allows([one], "string"))) return text;
  const expected = describeSchema({ anyOf: alternatives });
  throw wrongUsage(`${flag} takes ${expected}${takesJson ? ", written as JSON" : ""}, not ${quoted(text)}.`);
}

function scalarOf(flag: string, text: string, alternatives: Schema[]): unknown {
  const listed = alternatives.flatMap((one) => listedValues(one) ?? []);
  if (listed.includes(text)) return text;
  if (text === "null" && allows(alternatives, "null")) return null;
  if ((text === "true" || text === "false") && allows(alternatives, "boolean")) return text === "true";

  const takesText = alternatives.some(isFreeText);
  const isNumeric = allows(alternatives, "number")
    ? DECIMAL.test(text)
    : allows(alternatives, "integer") && WHOLE.test(text);
  const number = Number(text);
  const isExact = WHOLE.test(text) ? Number.isSafeInteger(number) : Number.isFinite(number);
  // Where text is allowed too, `007` stays text, since as a number it would lose its zeros.
  if (takesText) return isNumeric && isExact && String(number) === text ? number : text;
  if (isNumeric && !isExact) throw tooLarge(flag);
  return isNumeric ? number : undefined;
}

const isFreeText = (schema: Schema) => typesOf(schema).includes("string") && !listedValues(schema);
const takesAnything = (schema: Schema) => schema.type === undefined && !listedValues(schema);

/** `@name` is a file only where it could not be meant as text. */
function isFile(text: string, alternatives: Schema[]): boolean {
  return text.startsWith("@") && allows(alternatives, "object") && !allows(alternatives, "string");
}

function neverHoldsComma(schema: Schema): boolean {
  const listed = listedValues(schema);
  if (listed) return listed.every((value) => !String(value).includes(","));
  return schema.type === "string" && ["uuid", "email", "date", "date-time"].includes(schema.format ?? "");
}
