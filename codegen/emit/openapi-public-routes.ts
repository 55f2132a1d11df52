import { ROLES } from "../../runtime/contract/definitions.ts";
import type { Schema } from "../../runtime/contract/schema.ts";
import { componentRef, openObject } from "../model/envelopes.ts";
import { jsonResponse } from "./openapi-shared.ts";

export const SERVICE_TAG = { name: "service", description: "Routes that need no credential." };

function publicRoute(operationId: string, summary: string, schema: Schema) {
  const responses = {
    200: jsonResponse(summary, schema),
    "4XX": jsonResponse("The request is not valid HTTP.", componentRef("Error")),
  };
  return { get: { operationId, tags: [SERVICE_TAG.name], summary, security: [], responses } };
}

const scope = openObject({
  scope: { type: "string" },
  description: { type: "string" },
  tools: { type: "array", items: { type: "string" } },
  roles: {
    type: "array",
    items: { type: "string", enum: [...ROLES] },
    description: "Who may be granted it.",
  },
});

// Tool names have no capitals, so these ids collide with none.
export const PUBLIC_ROUTES = {
  "/v1/health": publicRoute(
    "getHealth",
    "The server is up.",
    openObject({ status: { type: "string", const: "ok" } }),
  ),
  "/v1/scopes": publicRoute(
    "getScopes",
    "Every scope, with its tools and roles.",
    openObject({ scopes: { type: "array", items: scope } }),
  ),
  "/v1/openapi.json": publicRoute("getOpenApi", "This document.", {
    type: "object",
    additionalProperties: true,
  }),
};
