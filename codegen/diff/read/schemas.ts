import { branchesOf, isRecord, refName, type Schema } from "../../../runtime/contract/schema.ts";
import { wholeRowOf } from "../../../runtime/contract/selection.ts";
import { createAjv } from "../../ajv.ts";
import { ANNOTATIONS, KEYWORDS } from "../../check/schema-keywords.ts";
import { componentRef } from "../../model/envelopes.ts";
import type { Types } from "../../model/schemas.ts";
import type { Place } from "./document.ts";

/** These decide what is valid, and no catalog yields them. Passing over one could hide a break. */
const UNJUDGED = [
  ...["allOf", "not", "if", "nullable", "multipleOf", "$dynamicRef", "prefixItems", "contains"],
  ...["patternProperties", "propertyNames", "dependentRequired", "dependentSchemas"],
  ...["unevaluatedItems", "unevaluatedProperties"],
];

const list: Schema = { type: "array" };

/** The catalog's forms, and what else a published or edited document may hold. */
const hasKnownForms = createAjv().compile({
  properties: {
    ...KEYWORDS,
    enum: { ...KEYWORDS.enum, uniqueItems: false },
    required: { ...KEYWORDS.required, uniqueItems: false },
    format: { type: "string" },
    items: {},
    oneOf: list,
    anyOf: list,
    discriminator: { ...KEYWORDS.discriminator, additionalProperties: true },
  },
});

export const ANY: Schema = Object.freeze({});

/** The keywords of a schema that bear on what it accepts. */
export function constraintsOf(schema: Schema): string[] {
  return Object.keys(schema).filter((keyword) => !ANNOTATIONS.includes(keyword));
}

/** A checked copy of the schema at a place, with the catalog's keywords only. An absent one accepts anything. */
export function readSchema(place: Place): Schema {
  if (!place.exists || place.value === true) return ANY;
  if (place.value === false) return { enum: [] };
  const written = place.record;
  // A selection follows from its whole row, and reaches only a caller who asks for it with `fields`.
  const whole = wholeRowOf(written);
  if (whole !== written)
    return readSchema(place.at("anyOf").items.find(({ value }) => value === whole) as Place);
  const unjudged = UNJUDGED.find((keyword) => keyword in written);
  if (unjudged) place.at(unjudged).refuse("is a keyword that no catalog uses, and cannot be compared");
  if (!hasKnownForms(written)) {
    place.at(hasKnownForms.errors?.[0]?.instancePath.split("/")[1] ?? "").refuse("has an invalid value");
  }
  const schema: Schema = Object.fromEntries(
    Object.entries(place.record).filter(([keyword]) => Object.hasOwn(KEYWORDS, keyword)),
  );
  checkCombination(schema, place);

  if (schema.properties) {
    const members = place.at("properties").members;
    schema.properties = Object.fromEntries(members.map(([name, member]) => [name, readSchema(member)]));
  }
  if ("items" in schema) schema.items = readSchema(place.at("items"));
  if (isRecord(schema.additionalProperties)) {
    schema.additionalProperties = readSchema(place.at("additionalProperties"));
  }
  for (const union of ["oneOf", "anyOf"] as const) {
    if (schema[union]) schema[union] = place.at(union).items.map(readSchema);
  }
  return schema;
}

function checkCombination(schema: Schema, place: Place): void {
  if (schema.$ref !== undefined) {
    if (schema.$ref !== componentRef(refName(schema.$ref)).$ref) {
      place.at("$ref").refuse("points outside components.schemas");
    }
    // Keywords beside a reference are laid over the type's, which is right only where they do not meet.
    const target = place.followed.record;
    const clash = constraintsOf(schema).find(
      (keyword) => !["$ref", "type"].includes(keyword) && (keyword in target || branchesOf(target)),
    );
    if (clash) place.at(clash).refuse("stands beside a reference, and belongs in its type");
  }
  if (branchesOf(schema)) {
    const allowed = [schema.oneOf ? "oneOf" : "anyOf", "discriminator", "type"];
    const stray = constraintsOf(schema).find((keyword) => !allowed.includes(keyword));
    if (stray) place.at(stray).refuse("stands beside a union, and belongs in its branches");
  }
  try {
    new RegExp(schema.pattern ?? "", "u");
  } catch {
    place.at("pattern").refuse("is not a valid pattern");
  }
}

export function readTypes(schemas: Place): Types {
  const types: Types = Object.fromEntries(schemas.members.map(([name, place]) => [name, readSchema(place)]));
  const refuseLoops = (schema: Schema, within: string[]): void => {
    for (const branch of branchesOf(schema) ?? []) refuseLoops(branch, within);
    if (schema.$ref === undefined) return;
    const name = refName(schema.$ref);
    if (within.includes(name)) schemas.at(name).refuse("is one of its own branches");
    refuseLoops(types[name] ?? ANY, [...within, name]);
  };
  for (const [name, schema] of Object.entries(types)) refuseLoops(schema, [name]);
  return types;
}
