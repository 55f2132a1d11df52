import type { Route } from "../../runtime/client/route.ts";
import { routeOf, type ToolDefinition } from "../../runtime/contract/definitions.ts";
import { ENVELOPE_TYPES } from "../model/envelopes.ts";
import type { Model } from "../model/model.ts";
import { INPUT_SUFFIX } from "../model/schemas.ts";
import { PUBLIC_ROUTES } from "./openapi-public-routes.ts";
import { literals, type Output, source } from "./output.ts";

interface Member {
  name: string;
  notes: string[];
  type: string;
  route: Route;
}

/** Names, types and routes only: the logic is in `runtime/client`. A project's client extends the built-in one. */
export function emitClient(model: Model): Output {
  const { contract, visible, isBuiltIn } = model;
  const inherited = inheritedBy(model);
  const tools = contract.tools.filter((tool) => tool.doors.includes("api"));
  const members = [...(isBuiltIn ? publicMembers() : []), ...tools.map(toolMember)];
  const codes = Object.keys(visible.errors);
  const declarations = members.map(({ name, notes, type }) => `${jsDoc(notes)}  ${name}: ${type};\n`);
  const routes = members.map(({ name, route }) => `  ${name}: ${objectLiteral(route)},\n`);
  return {
    "client.ts": source(
      [
        ...(isBuiltIn ? [] : ['import * as builtIn from "svc/client";']),
        'import * as support from "svc/client-support";',
        'import type { components, operations, webhooks } from "./openapi.ts";',
      ].join("\n"),
      'export { type CallOptions, type ClientOptions, SvcError, WebhookVerificationError } from "svc/client-support";',
      `type CommonError = ${literals(codes.filter((code) => visible.errors[code]?.common))};`,
      `export type ErrorCode = ${literals(codes)} | support.ClientErrorCode;`,
      `export interface SvcClient ${inherited ? `extends ${inherited.client} ` : ""}{\n${declarations.join("")}}`,
      `export type Input<Name extends keyof SvcClient> = NonNullable<Parameters<SvcClient[Name]>[0]>;
export type Answer<Name extends keyof SvcClient> = Awaited<ReturnType<SvcClient[Name]>>;
/** The catalog's named types. */
export type Schemas = ${inherited ? `${inherited.schemas} & ` : ""}components["schemas"];`,
      `export const routes: Record<keyof SvcClient, support.Route> = {
${inherited?.routes ?? ""}${routes.join("")}};`,
      `/** Whether \`error\` came from a call, and has one of \`codes\` if any are given. */
export const isSvcError: support.ErrorGuard<ErrorCode> = support.isSvcError;`,
      `export function createClient(options: support.ClientOptions): SvcClient {
  return support.buildClient<SvcClient>(routes, options);
}`,
      `/** A delivery's event. Its \`event\` tells which \`data\` it has. */
export type WebhookEvent = ${inherited ? `${inherited.events} | ` : ""}support.EventOf<webhooks>;`,
      `/** Checks a delivery's signature and age, and gives its event. It throws \`WebhookVerificationError\` otherwise. */
export const verifyWebhook: (request: support.WebhookRequest) => Promise<WebhookEvent> = support.verifyWebhook;`,
    ),
  };
}

/** The code by which a project's client takes over the built-in one's members, for the modules that are on. */
function inheritedBy({ isBuiltIn, chosen }: Model) {
  if (isBuiltIn) return undefined;
  if (!chosen) {
    const routes = "  ...builtIn.routes,\n";
    return {
      client: "builtIn.SvcClient",
      schemas: "builtIn.Schemas",
      events: "builtIn.WebhookEvent",
      routes,
    };
  }
  const tools = chosen.tools.filter((tool) => tool.doors.includes("api"));
  const members = [...publicMembers(), ...tools].map(({ name }) => name);
  const types = Object.keys({ ...chosen.types, ...ENVELOPE_TYPES }).flatMap((name) => [
    name,
    name + INPUT_SUFFIX,
  ]);
  return {
    client: `Pick<builtIn.SvcClient, ${literals(members)}>`,
    schemas: `Pick<builtIn.Schemas, keyof builtIn.Schemas & (${literals(types)})>`,
    events: `Extract<builtIn.WebhookEvent, { event: ${literals([...Object.keys(chosen.events), "webhook.test"])} }>`,
    routes: members.map((name) => `  ${name}: builtIn.routes.${name},\n`).join(""),
  };
}

function publicMembers(): Member[] {
  return Object.entries(PUBLIC_ROUTES).map(([path, { get }]) => ({
    name: get.operationId,
    notes: [get.summary],
    type: `support.Method<operations["${get.operationId}"]>`,
    route: { method: "GET", path },
  }));
}

function toolMember(tool: ToolDefinition): Member {
  const { method, path } = routeOf(tool);
  const codes = tool.errors.length > 0 ? `CommonError | ${literals(tool.errors)}` : "CommonError";
  const typeArguments = `operations["${tool.name}"], ${codes}`;
  return {
    name: tool.name,
    notes: [
      tool.description,
      `Scope: ${tool.scope ?? "none"}. Risk: ${tool.risk}. Roles: ${tool.roles.join(", ")}.${tool.undo ? ` Undo: ${tool.undo}.` : ""}`,
      ...(tool.deprecated ? [`@deprecated ${tool.deprecated}`] : []),
    ],
    type: tool.page
      ? `support.${tool.page.fields ? "SelectingListMethod" : "ListMethod"}<${typeArguments}, ${literals([tool.page.items])}>`
      : `support.Method<${typeArguments}>`,
    route: {
      method,
      path,
      writes: tool.effect !== "read" || undefined,
      proposes: tool.effect === "propose" || undefined,
      rows: tool.page?.items,
    },
  };
}

function jsDoc(paragraphs: string[]): string {
  const lines = paragraphs.join("\n\n").trim().replaceAll("*/", "*\\/").split("\n");
  return `  /**\n${lines.map((line) => `${`   * ${line}`.trimEnd()}\n`).join("")}   */\n`;
}

function objectLiteral(route: Route): string {
  const members = Object.entries(route).filter(([, value]) => value !== undefined);
  return `{ ${members.map(([name, value]) => `${name}: ${JSON.stringify(value)}`).join(", ")} }`;
}
