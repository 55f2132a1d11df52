import { filterEntries } from "./builtins.ts";
import type { Contract, Example } from "./definitions.ts";
import { mapValues, type Schema } from "./schema.ts";

/** As much of a generated OpenAPI document as merging needs to know. */
export interface OpenApiDocument {
  openapi: string;
  info: { title: string; version: string; description?: string; license?: object };
  tags: { name: string; description: string }[];
  "x-svc-breaks": { finding: string; reason: string }[];
  paths: Record<
    string,
    Record<string, { operationId: string; tags: string[]; "x-svc-examples"?: Example[] }>
  >;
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

/** The built-in document, without what `whole` declares and `served` does not. */
export function servedPart(document: OpenApiDocument, whole: Contract, served: Contract): OpenApiDocument {
  if (served === whole) return document;
  const off = new Set(whole.tools.filter((tool) => !served.tools.includes(tool)).map(({ name }) => name));
  for (const name of Object.keys(whole.events)) if (!(name in served.events)) off.add(name);
  const canRun = ({ from = {} }: Example) =>
    !Object.values(from).some((path) => off.has(path.replace(/\W.*/, "")));
  const paths = filterEntries(
    mapValues(document.paths, (methods) =>
      mapValues(
        filterEntries(methods, (_, { operationId }) => !off.has(operationId)),
        (operation) => {
          const examples = operation["x-svc-examples"]?.filter(canRun);
          return examples ? { ...operation, "x-svc-examples": examples } : operation;
        },
      ),
    ),
    (_, methods) => Object.keys(methods).length > 0,
  );
  const webhooks = filterEntries(document.webhooks, (name) => !off.has(name));

  const { schemas, ...shared } = structuredClone(document.components);
  for (const [name, { supplies = [] }] of Object.entries(whole.modules))
    for (const [type = "", property = ""] of name in served.modules
      ? []
      : supplies.map((path) => path.split(".")))
      delete schemas[type]?.properties?.[property];
  const referredTo = (part: unknown) =>
    JSON.stringify(part).match(/(?<="#\/components\/schemas\/)\w+/g) ?? [];
  const used = new Set<string>(referredTo([paths, webhooks, shared]));
  for (const name of used) for (const other of referredTo(schemas[name])) used.add(other);
  return {
    ...document,
    tags: document.tags.filter(({ name }) => name in served.modules || !(name in whole.modules)),
    // A finding's id is `rule:subject:path=value`.
    "x-svc-breaks": document["x-svc-breaks"].filter(({ finding }) => {
      const subject = finding.split(/[:=]/)[1] as string;
      return !off.has(subject) && (used.has(subject) || !(subject in schemas));
    }),
    paths,
    webhooks,
    components: { ...document.components, schemas: filterEntries(schemas, (name) => used.has(name)) },
  };
}
