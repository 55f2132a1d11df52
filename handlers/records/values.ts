import { ToolError } from "svc";
import { fieldName, isDate, isDateTime, listOf, nearest, quoted } from "svc/internal";
import type { PropertyDefinition, PropertyType, PropertyValues } from "../../generated/types.ts";

const MOST_NAMED_FIELDS = 100;
const MOST_NAMED_CHOICES = 20;

const isText = (value: unknown) => typeof value === "string";

const TYPES: Record<PropertyType, { expected: string; fits(value: unknown, choices: string[]): boolean }> = {
  text: { expected: "a string", fits: isText },
  number: { expected: "a number", fits: Number.isFinite },
  integer: { expected: "an integer of less than 2^53 in size", fits: Number.isSafeInteger },
  boolean: { expected: "true or false", fits: (value) => typeof value === "boolean" },
  date: { expected: "a date such as 2026-08-12", fits: (value) => isText(value) && isDate(value) },
  date_time: {
    expected: "a time such as 2026-08-12T09:30:00Z",
    fits: (value) => isText(value) && isDateTime(value),
  },
  choice: { expected: "one of", fits: (value, choices) => isText(value) && choices.includes(value) },
};

function expectedOf({ type, choices }: PropertyDefinition): string {
  if (!choices) return TYPES[type].expected;
  const named = choices.slice(0, MOST_NAMED_CHOICES).map(quoted);
  if (choices.length > named.length) named.push("another of its choices");
  return `${TYPES[type].expected} ${listOf(named, "or")}`;
}

function refuseUndeclared(definitions: PropertyDefinition[], given: PropertyValues, input: string): void {
  const declared = new Set(definitions.map(({ key }) => key));
  const unknown = Object.keys(given).filter((key) => !declared.has(key));
  if (unknown.length === 0) return;
  const sentences = unknown.slice(0, MOST_NAMED_FIELDS).map((key) => {
    const meant = nearest(key, declared);
    return `Unknown field ${fieldName([input, key])}. ${meant ? `Did you mean ${meant}?` : "Remove it, or add it to the object type."}`;
  });
  if (unknown.length > sentences.length) sentences.push("More fields are unknown too.");
  throw new ToolError("UNKNOWN_FIELD", sentences.join(" "));
}

/** The values to store: `given` over `existing`, less the nulls. Throws unless they fit the definitions, and names `input` then. */
export function checkedValues(
  definitions: PropertyDefinition[],
  given: PropertyValues,
  existing: PropertyValues = {},
  input = "properties",
): PropertyValues {
  refuseUndeclared(definitions, given, input);
  const pathOf = (key: string) => fieldName([input, key]);
  // A map, since a property may be named like a member of every object, such as `constructor`.
  const values = new Map([...Object.entries(existing), ...Object.entries(given)]);
  const problems: string[] = [];
  for (const definition of definitions) {
    const { key, type, required, choices = [] } = definition;
    const value = values.get(key) ?? null;
    if (value === null) {
      values.delete(key);
      if (required) problems.push(`${pathOf(key)} is required, as ${expectedOf(definition)}.`);
    } else if (!TYPES[type].fits(value, choices))
      problems.push(`${pathOf(key)} must be ${expectedOf(definition)}.`);
    else if (type === "date_time") values.set(key, new Date(value as string).toISOString());
  }
  if (problems.length > 0) throw new ToolError("INVALID_FIELD", problems.join(" "));
  return Object.fromEntries(values);
}
