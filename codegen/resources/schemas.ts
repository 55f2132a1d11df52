// A field's schema in each place where it appears.

import { branchesOf, listedValues, resolve, type Schema, typesOf } from "../../runtime/contract/schema.ts";
import type { Types } from "../model/schemas.ts";
import type { Field } from "./field.ts";

export const UUID: Schema = { type: "string", format: "uuid" };
export const TIME: Schema = { type: "string", format: "date-time" };

export function objectOf(properties: Record<string, Schema>, required: string[]): Schema {
  return { type: "object", ...(required.length > 0 && { required }), properties };
}

/** The schema as a union with `others`. What describes it stays on the outside. */
export function unionWith(
  { description, deprecated, title, ...schema }: Schema,
  ...others: Schema[]
): Schema {
  return defined({ title, description, deprecated, anyOf: [...(schema.anyOf ?? [schema]), ...others] });
}

function orNull(schema: Schema, types: Types): Schema {
  const resolved = resolve(schema, types);
  const takesNull = (one: Schema) => typesOf(one).includes("null") || listedValues(one)?.includes(null);
  if ((branchesOf(resolved) ?? [resolved]).some(takesNull)) return schema;
  if (schema.$ref !== undefined || branchesOf(schema) || "const" in schema)
    return unionWith(schema, { type: "null" });
  return {
    ...schema,
    ...(schema.type && { type: [...typesOf(schema), "null"] }),
    ...(schema.enum && { enum: [...schema.enum, null] }),
  };
}

export const defined = <Value extends object>(value: Value) =>
  Object.fromEntries(Object.entries(value).filter(([, member]) => member !== undefined)) as Value;

/** Without its limits, which a row that was stored earlier need not keep. */
export function unlimited({ kind, schema }: Field): Schema {
  if (kind === "json" || schema.$ref !== undefined) return schema;
  const { type, enum: listed, const: fixed, format, title, description, deprecated } = schema;
  return defined({ type, enum: listed, const: fixed, format, title, description, deprecated });
}

export function inRecord(field: Field, types: Types): Schema {
  const schema = { ...unlimited(field), ...(field.reference && UUID) };
  if (field.schema["x-svc-whole"]) schema["x-svc-whole"] = true;
  if (field.kind === "currency" && !field.written.description)
    schema.description = "An ISO 4217 code, in capitals.";
  return field.isNullable ? orNull(schema, types) : schema;
}

/** The clamp leaves a free-form value out whole rather than shorten it, so a record cannot promise one. */
export function isAlwaysAnswered({ schema }: Field, types: Types): boolean {
  const resolved = resolve(schema, types);
  return !resolved.additionalProperties && !resolved["x-svc-whole"];
}

export function inCreate(field: Field, types: Types): Schema {
  const schema = field.isNullable ? orNull(field.schema, types) : field.schema;
  return field.default === undefined || field.isMerged ? schema : { ...schema, default: field.default };
}

export function inUpdate(field: Field, types: Types): Schema {
  if (!field.isMerged) return field.isNullable ? orNull(field.schema, types) : field.schema;
  return {
    type: ["object", "null"],
    additionalProperties: true,
    description: `The keys of \`${field.name}\` to change. Each takes the value given, whole, and null removes it. Other keys stay. Null in place of the object removes them all.`,
  };
}
