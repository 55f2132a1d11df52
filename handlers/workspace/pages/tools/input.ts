import { ToolError } from "svc";
import { instantOf } from "svc/console";
import {
  allows,
  fieldName,
  findNonFinite,
  isStructured,
  looksLikeJson,
  parseJsonBody,
  type Schema,
  scalarFromText,
  takesAnything,
} from "svc/internal";
import { type Draft, entryOf, insteadOf, itemsOf, textOf } from "./draft.ts";
import type { ToolField } from "./fields.ts";

const TIME_WITHOUT_ZONE = /^\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d{1,3})?)?$/;

/** The input that a draft stands for. Text that fits none of a field's types is passed on as text, for the tool to refuse. */
export function inputOf(fields: ToolField[], draft: Draft, zone: string): Record<string, unknown> {
  const entries = fields.map((field) => [field.name, fieldValue(field, draft, zone)]);
  const input = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  const path = findNonFinite(input);
  if (path)
    throw new ToolError(
      "INVALID_FIELD",
      `${fieldName(path)} is too large or too precise to send exactly. Keep to 15 digits, or to whole numbers up to ${Number.MAX_SAFE_INTEGER}.`,
    );
  return input;
}

function fieldValue(field: ToolField, draft: Draft, zone: string): unknown {
  const instead = entryOf(draft, insteadOf(field));
  if (instead === "null") return null;
  const text = entryOf(draft, field.name) ?? "";
  if (instead === "empty") return field.empty;
  if (text === "") return field.isRequired ? field.empty : undefined;

  switch (field.control) {
    case "choice":
      return optionFor(field, text);
    case "choices":
      return listed(
        field,
        itemsOf(text).map((item) => optionFor(field, item)),
      );
    case "lines":
      return listed(
        field,
        itemsOf(text).map((item) => scalar(hasTimes(field) ? inUtc(item, zone) : item, field.items)),
      );
    case "json":
      return nested(field, text);
    case "date-time":
      return inUtc(text, zone);
    default:
      return scalar(text, field.alternatives);
  }
}

/** A filter's only value is sent as itself, so that a refusal names the field and not its first item. */
const listed = ({ takesOneOrSeveral }: ToolField, items: unknown[]) =>
  takesOneOrSeveral && items.length === 1 ? items[0] : items;

const hasTimes = ({ items }: ToolField) => items.some(({ format }) => format === "date-time");

const inUtc = (text: string, zone: string) => (TIME_WITHOUT_ZONE.test(text) ? instantOf(text, zone) : text);

const optionFor = ({ options }: ToolField, text: string) =>
  options.find((option) => textOf(option) === text) ?? text;

/** Null has a checkbox, so the word typed into a field is only a word. */
const scalar = (text: string, alternatives: Schema[]) => scalarFromText(text, alternatives) ?? text;

function nested({ name, alternatives }: ToolField, text: string): unknown {
  if (text.trim() === "") return undefined;
  if (alternatives.some(takesAnything)) {
    if (!looksLikeJson(text.trim())) return text;
  } else if (!isStructured(text) && allows(alternatives, "string")) return scalar(text, alternatives);
  try {
    JSON.parse(text);
  } catch (error) {
    throw new ToolError("INVALID_FIELD", `${name} is not valid JSON: ${(error as Error).message}.`);
  }
  // `parseJsonBody` marks a number that `JSON.parse` would round.
  return parseJsonBody(Buffer.from(`{"value":${text}}`)).value;
}
