import { pathParameters, type ToolDefinition } from "../../runtime/contract/definitions.ts";
import type { Schema } from "../../runtime/contract/schema.ts";
import { closedObject, componentRef, DATA_MEMBERS } from "../model/envelopes.ts";
import type { Model } from "../model/model.ts";
import { withSelectableRows } from "../model/selection.ts";
import type { Components } from "./components.ts";
import { errorResponses } from "./openapi-errors.ts";
import { withLeashResponses } from "./openapi-leash.ts";
import { jsonContent, jsonResponse } from "./openapi-shared.ts";
import { firstSentence } from "./output.ts";

export function operationOf(tool: ToolDefinition, model: Model, components: Components) {
  const input = components.publish(tool.input, "input");
  const output = components.publish(
    tool.page?.fields ? withSelectableRows(tool.output, tool.page.items, model.visible.types) : tool.output,
    "output",
  );
  const inPath = pathParameters(tool.http?.path ?? "");
  const hasBody = tool.http?.method !== "GET";
  return {
    operationId: tool.name,
    tags: [tool.module],
    summary: firstSentence(tool.description),
    description: tool.deprecated ? `${tool.description}\n\nDeprecated. ${tool.deprecated}` : tool.description,
    deprecated: tool.deprecated ? true : undefined,
    "x-svc-scope": tool.scope,
    "x-svc-risk": tool.risk,
    "x-svc-roles": tool.roles,
    "x-svc-effect": tool.effect,
    "x-svc-changes-records": tool.changesNoRecord ? false : undefined,
    "x-svc-undo": tool.undo,
    "x-svc-doors": tool.doors,
    "x-svc-page": tool.page,
    "x-svc-errors": tool.errors,
    "x-svc-emits": tool.emits,
    "x-svc-result": tool.effect === "propose" ? output : undefined,
    "x-svc-examples": tool.examples,
    security: [{ workspaceToken: [] }],
    parameters: [
      ...inPath.map((name) => ({ name, in: "path", required: true, schema: input.properties?.[name] })),
      ...(hasBody ? [{ $ref: "#/components/parameters/IdempotencyKey" }] : []),
    ],
    requestBody: hasBody ? requestBodyOf(tool, input, inPath) : undefined,
    responses: {
      ...withLeashResponses(tool, successOf(tool, output)),
      ...errorResponses(tool.errors, model.visible.errors),
    },
  };
}

function requestBodyOf(tool: ToolDefinition, input: Schema, inPath: string[]) {
  const outsidePath = <Value>(members: Record<string, Value> = {}) =>
    Object.fromEntries(Object.entries(members).filter(([name]) => !inPath.includes(name)));
  const required = input.required?.filter((name) => !inPath.includes(name));
  const schema = {
    ...input,
    properties: outsidePath(input.properties),
    required: required?.length ? required : undefined,
  };
  const examples = tool.examples.map(({ title, input: value }, index) => [
    `example_${index + 1}`,
    { summary: title, value: outsidePath(value) },
  ]);
  return {
    required: schema.required !== undefined,
    content: jsonContent(schema, examples.length > 0 ? Object.fromEntries(examples) : undefined),
  };
}

function successOf(tool: ToolDefinition, output: Schema) {
  if (tool.effect === "propose") {
    return { 202: jsonResponse("A card awaits an owner's decision.", componentRef("ApprovalRequired")) };
  }
  const { receipt, continuation, next_cursor } = DATA_MEMBERS;
  const paged = tool.page ? withMembers(output, { next_cursor }) : output;
  if (tool.http) return { [tool.http.status]: jsonResponse("The result.", paged) };
  const data = withMembers(paged, { receipt }, { continuation });
  const envelope = closedObject({
    status: { type: "string", const: "ok" },
    data,
    ...(!tool.withoutMeta && { meta: componentRef("Meta") }),
  });
  return { 200: jsonResponse("The result, with its receipt.", envelope) };
}

function withMembers(
  object: Schema,
  required: Record<string, Schema>,
  optional: Record<string, Schema> = {},
): Schema {
  return {
    ...object,
    required: [...(object.required ?? []), ...Object.keys(required)],
    properties: { ...object.properties, ...required, ...optional },
  };
}
