import { MEMBER } from "../../runtime/contract/resource.ts";
import { mapSubschemas, type Schema } from "../../runtime/contract/schema.ts";
import {
  API_FILE,
  BUILT_IN_MODULE_FILE,
  ERRORS_FILE,
  EVENTS_FILE,
  MODULE_FILE,
  SCHEMA_TITLE,
  SCOPES_FILE,
  TOOL_FILE,
  TYPES_FILE,
} from "../check/file-formats.ts";
import { KEYWORDS } from "../check/schema-keywords.ts";
import { NO_SCOPE } from "../check/tool.ts";
import type { Model } from "../model/model.ts";
import { FIELD_KEYS, RESOURCE_FILE } from "../resources/format.ts";
import { withArticle } from "../resources/words.ts";
import { json, type Output } from "./output.ts";

const subschema: Schema = { $ref: "#/definitions/Schema" };

/** The keywords whose values are schemas in their turn. */
const NESTING: Record<string, Schema> = {
  items: subschema,
  properties: { type: "object", additionalProperties: subschema },
  additionalProperties: { anyOf: [{ ...KEYWORDS.additionalProperties, type: "boolean" }, subschema] },
  oneOf: { ...KEYWORDS.oneOf, items: subschema },
  anyOf: { ...KEYWORDS.anyOf, items: subschema },
};

const SCHEMA_FORMAT: Schema = {
  type: "object",
  additionalProperties: false,
  properties: { ...KEYWORDS, ...NESTING },
};

/** JSON Schemas of the catalog's files, with today's scopes, errors, events and resources, for completion in editors. */
export function emitEditorSchemas(model: Model): Output {
  const completions = completionsOf(model);
  const formats = {
    tool: TOOL_FILE,
    resource: RESOURCE_FILE,
    module: model.isBuiltIn ? BUILT_IN_MODULE_FILE : MODULE_FILE,
    types: TYPES_FILE,
    api: API_FILE,
    scopes: SCOPES_FILE,
    errors: ERRORS_FILE,
    events: EVENTS_FILE,
  };
  return Object.fromEntries(
    Object.entries(formats).map(([name, format]) => [
      `${name}.schema.json`,
      editorSchema(format, completions),
    ]),
  );
}

/** What an editor is given in place of a part of a format. The formats share these parts, so each is known by its identity. */
type Completions = Map<Schema | undefined, Schema>;

function completionsOf({ visible, contract }: Model): Completions {
  const { scope, errors, emits } = TOOL_FILE.properties ?? {};
  const scopes = { ...visible.scopes, [NO_SCOPE]: { description: "Every key may make this read." } };
  const targets = [
    ...Object.entries(visible.resources ?? {}).map(([id, { labels }]) => [id, labels.one]),
    ...Object.values(contract.resources ?? {}).map(({ noun, labels }) => [noun, labels.one]),
    [MEMBER, "member of the workspace"],
  ].map(([name, label = ""]) => [name, { description: `Holds the id of ${withArticle(label)}.` }]);
  return new Map([
    [scope, { ...scope, ...choices(scopes) }],
    [errors, { ...errors, items: choices(visible.errors) }],
    [emits, { ...emits, items: choices(visible.events) }],
    [FIELD_KEYS.ref, { ...FIELD_KEYS.ref, ...choices(Object.fromEntries(targets)) }],
    ...Object.entries(NESTING).map(([keyword, format]) => [KEYWORDS[keyword], format] as const),
  ]);
}

function choices(named: Record<string, { description: string }>): object {
  const entries = Object.entries(named);
  // An `enum` may not be empty.
  if (entries.length === 0) return { not: {} };
  // Editors show `enumDescriptions` beside each suggestion.
  return {
    enum: entries.map(([name]) => name),
    enumDescriptions: entries.map(([, { description }]) => description),
  };
}

function editorSchema(format: Schema, completions: Completions): string {
  let holdsSchemas = false;
  const link = (node: Schema): Schema => {
    if (node.title !== SCHEMA_TITLE) return completions.get(node) ?? mapSubschemas(node, link);
    holdsSchemas = true;
    return { ...subschema, description: node.description };
  };
  const linked = link(format);
  return json({
    $schema: "http://json-schema.org/draft-07/schema#",
    ...linked,
    definitions: holdsSchemas ? { Schema: SCHEMA_FORMAT } : undefined,
  });
}
