import { isEnveloped } from "../../client/call.ts";
import type { Route } from "../../client/route.ts";
import type { Effect, Example, Risk, Role, ToolDefinition, UndoExtent } from "../../contract/definitions.ts";
import type { OpenApiDocument } from "../../contract/openapi.ts";
import { mapValues, resolve, type Schema } from "../../contract/schema.ts";
import { nearest } from "../../text/nearest.ts";
import { quoted } from "../../text/phrases.ts";
import { wrongUsage } from "../output.ts";
import { type Connection, readPublic } from "./connection.ts";

/** A tool as a server's OpenAPI document describes it. */
export interface RemoteTool {
  name: string;
  module: string;
  summary: string;
  description: string;
  deprecated: boolean;
  scope: string | null;
  risk: Risk;
  roles: Role[];
  effect: Effect;
  undo: UndoExtent | undefined;
  examples: Example[];
  route: Route;
  /** Path parameters and body members alike. */
  fields: Record<string, Schema>;
  required: string[];
  /** Its input `fields` selects the members of its rows. */
  selectsFields: boolean;
  /** The schema of the answer's data. */
  output: Schema;
  /** What references within the schemas above point to. */
  types: Record<string, Schema>;
}

interface Body {
  content?: Record<string, { schema?: Schema }>;
}

interface Operation {
  operationId: string;
  tags: string[];
  summary: string;
  description: string;
  deprecated?: boolean;
  "x-svc-scope": string | null;
  "x-svc-risk"?: Risk;
  "x-svc-roles": Role[];
  "x-svc-effect": Effect;
  "x-svc-undo"?: UndoExtent;
  "x-svc-page"?: ToolDefinition["page"];
  "x-svc-examples"?: Example[];
  parameters?: { name: string; in?: string; schema: Schema }[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

export async function fetchTools(connection: Connection): Promise<RemoteTool[]> {
  return toolsIn((await readPublic(connection, "/v1/openapi.json", "paths")) as OpenApiDocument);
}

export function toolsIn(document: OpenApiDocument): RemoteTool[] {
  const types = document.components?.schemas ?? {};
  const schemaOf = (body?: Body) => resolve(body?.content?.["application/json"]?.schema ?? {}, types);
  const tools: RemoteTool[] = [];
  for (const [path, methods] of Object.entries(document.paths)) {
    for (const [method, operation] of Object.entries(methods as Record<string, Operation>)) {
      const { "x-svc-risk": risk, "x-svc-effect": effect } = operation;
      if (risk === undefined) continue;
      const route: Route = {
        method: method === "get" ? "GET" : "POST",
        path,
        writes: effect !== "read",
        proposes: effect === "propose",
        rows: operation["x-svc-page"]?.items,
      };
      const inPath = (operation.parameters ?? []).filter((parameter) => parameter.in === "path");
      const body = schemaOf(operation.requestBody);
      const fields = {
        ...Object.fromEntries(inPath.map(({ name, schema }) => [name, schema])),
        ...body.properties,
      };
      // A tool's own success has the lowest status. Where a card shares that status, the result comes first.
      const success = schemaOf(
        Object.entries(operation.responses).find(([status]) => status[0] === "2")?.[1],
      );
      const answer = success.anyOf?.[0] ?? success;
      tools.push({
        name: operation.operationId,
        module: operation.tags[0] ?? "",
        summary: operation.summary,
        description: operation.description,
        deprecated: operation.deprecated ?? false,
        scope: operation["x-svc-scope"],
        risk,
        roles: operation["x-svc-roles"],
        effect,
        undo: operation["x-svc-undo"],
        examples: operation["x-svc-examples"] ?? [],
        route,
        fields: mapValues(fields, (schema) => resolve(schema, types)),
        required: [...inPath.map(({ name }) => name), ...(body.required ?? [])],
        selectsFields: operation["x-svc-page"]?.fields === true,
        output: isEnveloped(route) ? (answer.properties?.data ?? {}) : answer,
        types,
      });
    }
  }
  return tools.sort((a, b) => a.module.localeCompare(b.module, "en") || a.name.localeCompare(b.name, "en"));
}

export function findTool(tools: RemoteTool[], typed: string): RemoteTool {
  const wanted = typed.replaceAll("-", "_");
  const found = tools.find(({ name }) => name === wanted);
  if (found) return found;
  const names = tools.map(({ name }) => name);
  // People leave out the module's prefix, and such a name is too far from the real one for `nearest`.
  const guess = names.find((name) => name.endsWith(`_${wanted}`)) ?? nearest(wanted, names);
  const advice = guess ? `Did you mean ${guess}?` : "`svc tools` lists them.";
  throw wrongUsage(`There is no tool ${quoted(typed)}. ${advice}`);
}

/** What `svc tools --json` says of a tool. */
export function listingOf(tool: RemoteTool) {
  const { name, module, summary, scope, risk, roles, effect, deprecated } = tool;
  const { method, path } = tool.route;
  return { name, module, summary, scope, risk, roles, effect, deprecated, method, path };
}
