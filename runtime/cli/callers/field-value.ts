import { describeSchema } from "../../contract/describe.ts";
import { isUuid } from "../../contract/formats.ts";
import {
  allows,
  alternativesOf,
  isFreeText,
  isStructured,
  looksLikeJson,
  scalarFromText,
  takesAnything,
} from "../../contract/from-text.ts";
import { isOneOrSeveral } from "../../contract/one-or-several.ts";
import { listedValues, type Schema, typesOf } from "../../contract/schema.ts";
import { quoted } from "../../text/phrases.ts";
import { wrongUsage } from "../output.ts";
import { parseJson, readJsonArgument, tooLarge } from "./json-argument.ts";

type Types = Record<string, Schema>;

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

  const items = alternativesOf(list.items ?? {}, types);
  if (isOneOrSeveral(alternatives, items)) return oneOrSeveral(flag, texts, alternatives, items);
  // In a union such as "all, or a list", one text that suits another branch is not a list of one.
  if (texts.length === 1 && !opensList(first)) {
    const scalar = scalarOf(flag, first, alternatives);
    if (scalar !== undefined) return scalar;
  }
  return itemsIn(flag, texts, items, opensList);
}

/** One value is sent as itself, so the flag behaves as it would if the field took no array. */
async function oneOrSeveral(flag: string, texts: string[], alternatives: Schema[], items: Schema[]) {
  if (texts.includes("null") && scalarFromText("null", alternatives) === null) {
    if (texts.length === 1) return null;
    if (!allows(items, "null"))
      throw wrongUsage(`${flag} takes null only by itself, not beside other values.`);
  }
  // Free text may well start with a bracket, as in `[draft] Terms`.
  const isList = items.some(isFreeText) ? isListOfTexts : opensList;
  const values = await itemsIn(flag, texts, items, isList);
  return values.length === 1 && !texts.some(isList) ? values[0] : values;
}

async function itemsIn(flag: string, texts: string[], items: Schema[], isList: (text: string) => boolean) {
  const values: unknown[] = [];
  for (const text of texts) {
    if (isList(text) || isFile(text, items)) {
      values.push(await readJsonArgument(flag, text));
    } else {
      const parts = text.split(",").map((part) => part.trim());
      // A reference is declared as any text, but ids with commas between them can only be meant as several.
      const isSeveral = items.every(neverHoldsComma) || parts.every(isUuid);
      for (const part of isSeveral ? parts : [text]) values.push([await single(flag, part, items)]);
    }
  }
  return values.flat();
}

const opensList = (text: string) => text.trimStart().startsWith("[");
const isListOfTexts = (text: string) => /^\s*\[\s*"/.test(text);

async function single(flag: string, text: string, alternatives: Schema[]): Promise<unknown> {
  if (alternatives.some(takesAnything)) return looksLikeJson(text) ? parseJson(flag, text) : text;

  const takesJson = allows(alternatives, "object") || allows(alternatives, "array");
  if ((takesJson && isStructured(text)) || isFile(text, alternatives)) return readJsonArgument(flag, text);
  const scalar = scalarOf(flag, text, alternatives);
  if (scalar !== undefined) return scalar;
  // A word outside an enum goes to the server, whose refusal lists the choices.
  if (alternatives.every((one) => allows([one], "string") || one.type === "null")) return text;
  const expected = describeSchema({ anyOf: alternatives });
  throw wrongUsage(`${flag} takes ${expected}${takesJson ? ", written as JSON" : ""}, not ${quoted(text)}.`);
}

function scalarOf(flag: string, text: string, alternatives: Schema[]): unknown {
  const value = scalarFromText(text, alternatives);
  if (value === Infinity) throw tooLarge(flag);
  return value;
}

/** `@name` is a file only where it could not be meant as text. */
function isFile(text: string, alternatives: Schema[]): boolean {
  return text.startsWith("@") && allows(alternatives, "object") && !allows(alternatives, "string");
}

function neverHoldsComma(schema: Schema): boolean {
  const listed = listedValues(schema);
  if (listed) return listed.every((value) => !String(value).includes(","));
  return schema.type === "string" && ["uuid", "email", "date", "date-time"].includes(schema.format ?? "");
}
