import type { Schema } from "./schema.ts";

/** As much of a generated OpenAPI document as merging needs to know. */
export interface OpenApiDocument {
  openapi: string;
  info: { title: string; version: string; description?: string; license?: object };
  tags: { name: string; description: string }[];
  "x-svc-breaks": { finding: string; reason: string }[];
  paths: Record<string, Record<string, unknown>>;
  webhooks: Record<string, unknown>;
  components: { schemas: Record<string, Schema> } & Record<string, unknown>;
  [extension: string]: unknown;
}

/** One document for a server's projects. A project repeats the earlier types that it uses; the earlier wins. */
export function mergeOpenApi(first: OpenApiDocument, next: OpenApiDocument): OpenApiDocument {
  const paths = { ...first.paths };
  for (const [path, methods] of Object.entries(next.paths)) paths[path] = { ...paths[path], ...methods };
  const { schemas } = first.components;
  return {
    ...first,
    tags: [...first.tags, ...next.tags.filter((tag) => !first.tags.some(({ name }) => name === tag.name))],
    "x-svc-breaks": [...first["x-svc-breaks"], ...next["x-svc-breaks"]],
    paths,
    webhooks: { ...first.webhooks, ...next.webhooks },
    components: { ...first.components, schemas: { ...schemas, ...next.components.schemas, ...schemas } },
  };
}
