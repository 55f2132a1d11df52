import { formats } from "../../runtime/contract/formats.ts";
import { JSON_TYPES, type Schema } from "../../runtime/contract/schema.ts";

const count = (description: string): Schema => ({ type: "integer", minimum: 0, description });
const bound = (description: string): Schema => ({ type: "number", description });
const typeName: Schema = { enum: [...JSON_TYPES] };
const branches = (description: string): Schema => ({
  type: "array",
  minItems: 2,
  items: { type: "object" },
  description,
});

/** The supported keywords, each with the form of its value. Subschemas are checked on their own. */
export const KEYWORDS: Record<string, Schema> = {
  $ref: {
    type: "string",
    description:
      "Refers to a named type: `#/Name` in a types file, `types.yaml#/Name`, `../crm/types.yaml#/Name`, or `svc:crm/types.yaml#/Name` for a built-in one. A resource's type counts as being in its module's `types.yaml`.",
  },
  type: {
    anyOf: [typeName, { type: "array", items: typeName, minItems: 1, uniqueItems: true }],
    description: "The type of the value, or a list of types. An integer is always within ±(2^53 − 1).",
  },
  title: { type: "string", description: "A short name for the value." },
  description: { type: "string", description: "What the value means, for a person and a model alike." },
  deprecated: { type: "boolean", description: "With `true`, callers are told to stop using it." },
  default: {
    description:
      "The value that is used when none is given. It must fit the schema, and cannot stand inside a union.",
  },
  examples: { type: "array", description: "Values that show what is meant." },
  enum: {
    description: "The only values that are allowed.",
    type: "array",
    minItems: 1,
    uniqueItems: true,
    items: { type: ["string", "number", "boolean", "null"] },
  },
  const: { type: ["string", "number", "boolean", "null"], description: "The one value that is allowed." },
  format: { enum: Object.keys(formats), description: "The form that a string must have." },
  pattern: { type: "string", description: "A regular expression that a string must match." },
  minLength: count("The fewest characters that a string may have."),
  maxLength: count("The most characters that a string may have."),
  minimum: bound("The lowest number that is allowed."),
  maximum: bound("The highest number that is allowed."),
  exclusiveMinimum: bound("A number must be above this."),
  exclusiveMaximum: bound("A number must be below this."),
  items: { type: "object", description: "The schema of each item of an array." },
  minItems: count("The fewest items that an array may have."),
  maxItems: count("The most items that an array may have."),
  uniqueItems: { type: "boolean", description: "With `true`, an array may not repeat an item." },
  properties: { type: "object", description: "The schema of each member of an object, by its name." },
  required: {
    type: "array",
    items: { type: "string" },
    uniqueItems: true,
    description: "The members that an object must have.",
  },
  additionalProperties: {
    type: ["boolean", "object"],
    description:
      "An input object is closed without this. `true` makes it free-form, and a schema makes it a map. With `true` and no `type`, any value is accepted.",
  },
  minProperties: count("The fewest members that an object may have."),
  maxProperties: count("The most members that an object may have."),
  oneOf: branches("A union of schemas, of which the value must fit exactly one."),
  anyOf: branches("A union of schemas, of which the value must fit at least one."),
  discriminator: {
    type: "object",
    description: "Tells the objects of a union apart. A union of several objects needs it.",
    properties: {
      propertyName: { type: "string", description: "The member that each object has as a required `const`." },
    },
    required: ["propertyName"],
    additionalProperties: false,
  },
  "x-svc-whole": {
    type: "boolean",
    description:
      "Marks output that callers write back. The clamp leaves such a member out rather than shorten it, so it cannot be required.",
  },
};

/** Keywords that say nothing of what is accepted, and so may stand beside `$ref` or a union. */
export const ANNOTATIONS = ["title", "description", "deprecated", "default", "examples", "x-svc-whole"];

/** What to do in place of keywords that people bring from other schemas. */
export const UNSUPPORTED = new Map([
  ["nullable", 'use a list of types, such as `type: [string, "null"]`'],
  ["allOf", "list the members in one object; closed objects cannot be combined"],
  [
    "ref",
    "use `$ref` for a type. Only a resource's own field refers to a record: to link several, give the link a resource",
  ],
  ["example", "use `examples`, with a list"],
  ["<<", "YAML 1.2 has no merge key; write the keywords out, or share a type with `$ref`"],
  ["$defs", "declare named types in the module's types.yaml"],
  ["definitions", "declare named types in the module's types.yaml"],
  ["if", "use `oneOf` with a `discriminator`"],
  ["not", "say what is accepted instead"],
  ["patternProperties", "give `additionalProperties` a schema"],
  ["unevaluatedProperties", "remove it; objects are closed already"],
]);
