import { diffContracts } from "../../../codegen/diff/diff.ts";
import { buildOpenApi } from "../../../codegen/emit/openapi.ts";

export const string = { type: "string" };
export const integer = { type: "integer" };
export const ref = (name) => ({ $ref: `#/types/${name}` });
export const array = (items, more) => ({ type: "array", items, ...more });
export const object = (properties = {}, required = [], more = {}) => ({
  type: "object",
  properties,
  required,
  ...more,
});
export const variant = (kind, properties, required = []) =>
  object({ kind: [kind].flat().length > 1 ? { enum: kind } : { const: kind }, ...properties }, [
    "kind",
    ...required,
  ]);
export const tagged = (...oneOf) => ({ oneOf, discriminator: { propertyName: "kind" } });

export const tool = (overrides) => ({
  name: "pay",
  module: "shop",
  description: "A tool.",
  scope: "shop.write",
  risk: "R2",
  roles: ["owner", "admin"],
  effect: "write",
  doors: ["api", "mcp", "console"],
  errors: [],
  emits: [],
  input: object(),
  output: object(),
  examples: [],
  ...overrides,
});

/** The document that the real emitter publishes for these declarations. */
export function contract({
  tools = [tool()],
  types = {},
  events = {},
  errors = {},
  breaks = [],
  ...rest
} = {}) {
  const common = { INVALID_FIELD: { status: 400, description: "Bad.", common: true } };
  const model = {
    title: "shop",
    breaks,
    isBuiltIn: rest.isBuiltIn ?? false,
    contract: { version: rest.version ?? "1", tools, events },
    visible: { modules: {}, types, errors: { ...common, ...errors } },
  };
  return JSON.parse(JSON.stringify(buildOpenApi(model)));
}

export function diff(base, head, more) {
  return diffContracts({
    base: { label: "old.json", json: base },
    head: { label: "new.json", json: head },
    ...more,
  });
}

const MARKS = { breaking: "!", widening: "^", compatible: "" };

/** The findings' ids, a break marked with `!` and a widening with `^`. */
export function marked(base, head, more) {
  return diff(base, head, more)
    .findings.map(({ id, verdict }) => MARKS[verdict] + id)
    .sort();
}

export function edited(document, edit) {
  const copy = structuredClone(document);
  edit(copy, copy.paths["/v1/tools/pay"]?.post);
  return copy;
}
