import { listOf } from "../text/phrases.ts";
import { isOneOrSeveral } from "./one-or-several.ts";
import { branchesOf, type JsonType, listedValues, refName, type Schema, typesOf } from "./schema.ts";

const FORMAT_PHRASES: Record<string, string> = {
  uuid: "a uuid",
  date: "a date such as 2026-08-12",
  "date-time": "a time such as 2026-08-12T09:30:00Z",
  email: "an email address",
  uri: "a URL",
};

/** What a schema accepts, in words: `an integer from 1 to 200`. */
export function describeSchema(schema: Schema): string {
  const branches = branchesOf(schema) ?? [];
  const list = branches.find(({ items }) => items);
  if (list?.items && isOneOrSeveral(branches, [list.items])) {
    const several = `an array${size(list.minItems, list.maxItems, "such value")}`;
    const phrases = [
      describeSchema(list.items),
      list.minItems || list.maxItems ? several : "an array of such values",
    ];
    return [...phrases, ...(branches.some(({ type }) => type === "null") ? ["null"] : [])].join(", or ");
  }
  return listOf([...new Set(optionsOf(schema))], "or") || "any value";
}

function optionsOf(schema: Schema): string[] {
  if (schema.$ref) return [`a ${refName(schema.$ref)}`];
  return (
    listedValues(schema)?.map((value) => JSON.stringify(value)) ??
    branchesOf(schema)?.flatMap(optionsOf) ??
    typesOf(schema).map((type) => describeType(type, schema))
  );
}

function describeType(type: JsonType, schema: Schema): string {
  switch (type) {
    case "string": {
      const kind = FORMAT_PHRASES[schema.format ?? ""] ?? "a string";
      const pattern = schema.pattern ? ` that matches ${schema.pattern}` : "";
      return kind + size(schema.minLength, schema.maxLength, "character") + pattern;
    }
    case "integer":
      return `an integer${range(schema)}`;
    case "number":
      return `a number${range(schema)}`;
    case "array":
      return `an array${size(schema.minItems, schema.maxItems, "item")}${schema.uniqueItems ? " without repeats" : ""}`;
    case "object":
      return `an object${size(schema.minProperties, schema.maxProperties, "member")}`;
    case "boolean":
      return "true or false";
    case "null":
      return "null";
  }
}

function size(least: number | undefined, most: number | undefined, unit: string): string {
  const units = (most ?? least) === 1 ? unit : `${unit}s`;
  if (least && most !== undefined) return ` of ${least === most ? most : `${least} to ${most}`} ${units}`;
  if (most !== undefined) return ` of at most ${most} ${units}`;
  return least ? ` of at least ${least} ${units}` : "";
}

function range({ minimum, maximum, exclusiveMinimum, exclusiveMaximum }: Schema): string {
  return [
    exclusiveMinimum !== undefined
      ? ` above ${exclusiveMinimum}`
      : minimum !== undefined && ` from ${minimum}`,
    exclusiveMaximum !== undefined
      ? ` below ${exclusiveMaximum}`
      : maximum !== undefined && ` ${minimum === undefined ? "up to" : "to"} ${maximum}`,
  ]
    .filter(Boolean)
    .join("");
}
