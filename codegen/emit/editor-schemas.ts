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
import { RESOURCE_FILE } from "../resources/format.ts";
import { json, type Output } from "./output.ts";

const subschema: Schema = { $ref: "#/definitions/Schema" };

const SCHEMA_FORMAT: Schema = {
  type: "object",
  additionalProperties: false,
  properties: {
    ...KEYWORDS,
    items: subschema,
    properties: { type: "object", additionalProperties: subschema },
    additionalProperties: { anyOf: [{ ...KEYWORDS.additionalProperties, type: "boolean" }, subschema] },
    oneOf: { ...KEYWORDS.oneOf, items: subschema },
    anyOf: { ...KEYWORDS.anyOf, items: subschema },
  },
};

/** JSON Schemas of the catalog's files, with today's scope, error and event names, for completion in editors. */
export function emitEditorSchemas({ visible, isBuiltIn }: Model): Output {
  const { scope, errors, emits } = TOOL_FILE.properties ?? {};
  const toolFile: Schema = {
    ...TOOL_FILE,
    properties: {
      ...TOOL_FILE.properties,
      scope: {
        ...scope,
        ...choices({ ...visible.scopes, [NO_SCOPE]: { description: "Every key may make this read." } }),
      },
      errors: { ...errors, items: choices(visible.errors) },
      emits: { ...emits, items: choices(visible.events) },
    },
  };
  return {
    "tool.schema.json": editorSchema(toolFile),
    "resource.schema.json": editorSchema(RESOURCE_FILE),
    "module.schema.json": editorSchema(isBuiltIn ? BUILT_IN_MODULE_FILE : MODULE_FILE),
    "types.schema.json": editorSchema(TYPES_FILE),
    "api.schema.json": editorSchema(API_FILE),
    "scopes.schema.json": editorSchema(SCOPES_FILE),
    "errors.schema.json": editorSchema(ERRORS_FILE),
    "events.schema.json": editorSchema(EVENTS_FILE),
  };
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

function editorSchema(format: Schema): string {
  let holdsSchemas = false;
  const link = (node: Schema): Schema => {
    if (node.title !== SCHEMA_TITLE) return mapSubschemas(node, link);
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
