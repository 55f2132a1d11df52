import openapiTS, { astToString, type OpenAPI3 } from "openapi-typescript";
import type { OpenApiDocument } from "../../runtime/contract/openapi.ts";
import { isRecord, resolve, type Schema } from "../../runtime/contract/schema.ts";
import type { Model } from "../model/model.ts";
import { Components } from "./components.ts";
import { type Output, source } from "./output.ts";

export async function toTypeScript(document: object): Promise<string> {
  // A constant tag already tells a union's branches apart in TypeScript, and a discriminator would rename it.
  const withoutDiscriminators = JSON.parse(
    JSON.stringify(document, (key, value) =>
      key === "discriminator" && isRecord(value) && "propertyName" in value ? undefined : value,
    ),
  );
  const options = { defaultNonNullable: false, emptyObjectsUnknown: true, silent: true };
  return astToString(await openapiTS(withoutDiscriminators as OpenAPI3, options)).trim();
}

/** The wire as callers see it, and what handlers see: every entry, with its defaults filled in. */
export async function emitTypes(model: Model, openapi: OpenApiDocument): Promise<Output> {
  return {
    "openapi.ts": source(await toTypeScript(openapi)),
    "schemas.ts": source(await toTypeScript(handlerSchemas(model))),
  };
}

function handlerSchemas({ contract, visible }: Model) {
  const hasDefault = (member: Schema) => {
    const named = member.$ref
      ?.split("/")
      .at(-1)
      ?.replace(/Input$/, "");
    return (
      "default" in member || (named !== undefined && "default" in resolve({ $ref: named }, visible.types))
    );
  };
  const components = new Components(visible.types, (schema, direction) => {
    if (direction === "output" || !schema.properties) return schema;
    const filled = Object.entries(schema.properties).filter(([, member]) => hasDefault(member));
    return {
      ...schema,
      required: [...new Set([...(schema.required ?? []), ...filled.map(([name]) => name)])],
    };
  });

  const schemas: Record<string, Schema> = {};
  for (const tool of contract.tools) {
    schemas[`${tool.name}:input`] = components.publish(tool.input, "input");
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
