import type { ToolDefinition } from "../../runtime/contract/definitions.ts";
import type { OpenApiDocument } from "../../runtime/contract/openapi.ts";
import { resolve, type Schema } from "../../runtime/contract/schema.ts";
import type { Model } from "../model/model.ts";
import { Components } from "./components.ts";
import { type Output, source } from "./output.ts";
import { toTypeScript } from "./typescript.ts";

/** The wire as callers see it, and what handlers see: every entry, with its defaults filled in. */
export async function emitTypes(model: Model, openapi: OpenApiDocument): Promise<Output> {
  const [wire, handlers] = await Promise.all([toTypeScript(openapi), toTypeScript(handlerSchemas(model))]);
  return { "openapi.ts": source(wire), "schemas.ts": source(handlers) };
}

/** The runtime applies a list's `fields` afterwards, so they are no concern of its handler. */
function handlerInput({ input, page }: ToolDefinition): Schema {
  const { fields: _, ...properties } = input.properties ?? {};
  return page?.fields ? { ...input, properties } : input;
}

function handlerSchemas({ contract, visible }: Model) {
  const hasDefault = (member: Schema) => "default" in resolve(member, visible.types);
  const components = new Components(visible.types, (schema, direction) => {
    if (direction === "output" || !schema.properties) return schema;
    const filled = Object.entries(schema.properties).flatMap(([name, member]) =>
      hasDefault(member) ? [name] : [],
    );
    return { ...schema, required: [...new Set([...(schema.required ?? []), ...filled])] };
  });

  const schemas: Record<string, Schema> = {};
  for (const tool of contract.tools) {
    schemas[`${tool.name}:input`] = components.publish(handlerInput(tool), "input");
    schemas[`${tool.name}:output`] = components.publish(tool.output, "output");
  }
  for (const [name, event] of Object.entries(visible.events)) {
    if (name in contract.events || contract.tools.some((tool) => tool.emits.includes(name))) {
      schemas[`${name}:event`] = components.publish(event.data, "output");
    }
  }
  for (const name of Object.keys(contract.types)) components.publish({ $ref: `#/types/${name}` }, "output");
  return {
    openapi: "3.1.0",
    info: { title: contract.project, version: contract.version },
    components: { schemas: { ...components.schemas, ...schemas } },
  };
}
