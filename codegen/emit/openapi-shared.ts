import type { Schema } from "../../runtime/contract/schema.ts";

export const HEADERS = {
  RequestId: {
    description: "Names this request in the server's log and on its receipt.",
    required: true,
    schema: { type: "string", format: "uuid" },
  },
  ApiVersion: { description: "The version of this contract.", required: true, schema: { type: "string" } },
};

export const PARAMETERS = {
  IdempotencyKey: {
    name: "Idempotency-Key",
    in: "header",
    description:
      "Makes a retry safe: for 24 hours, the same key and body get the first answer and do no new work.",
    schema: { type: "string", minLength: 1, maxLength: 255 },
  },
};

export const SECURITY_SCHEMES = {
  workspaceToken: {
    type: "http",
    scheme: "bearer",
    description: "A workspace key: `svc_sk_<org>_<secret>`.",
  },
};

export function jsonContent(schema: Schema, examples?: Record<string, unknown>) {
  return { "application/json": { schema, examples } };
}

export function jsonResponse(description: string, schema: Schema) {
  return {
    description,
    headers: {
      "x-svc-request-id": { $ref: "#/components/headers/RequestId" },
      "x-svc-api-version": { $ref: "#/components/headers/ApiVersion" },
    },
    content: jsonContent(schema),
  };
}
