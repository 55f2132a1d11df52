import type { Contract } from "../../runtime/contract/definitions.ts";
import { FIRST_PARTY_PATH, ORG_HEADER, SEGMENT_PATTERN } from "../../runtime/contract/first-party.ts";
import { closedObject, componentRef, DATA_MEMBERS } from "../model/envelopes.ts";
import { errorResponses } from "./openapi-errors.ts";
import { jsonContent, jsonResponse } from "./openapi-shared.ts";

export const FIRST_PARTY_TAG = {
  name: "first-party",
  description: "Any tool, called as a signed-in person.",
};

export const ID_TOKEN_SCHEME = {
  idToken: {
    type: "http",
    scheme: "bearer",
    bearerFormat: "JWT",
    description: `An ID token from \`svc admin id-token\` or the configured issuer. It goes with \`${ORG_HEADER}\`.`,
  },
};

const segment = (name: string, description: string) => ({
  name,
  in: "path",
  required: true,
  description,
  schema: { type: "string", pattern: `^${SEGMENT_PATTERN}$` },
});

const refusal = (description: string) => jsonResponse(description, componentRef("Error"));

/** One operation for every tool, whose own operation gives the schemas of the body and of `data`. */
export function firstPartyRoute(errors: Contract["errors"]) {
  // The plan and the rate govern keys only.
  const { 402: _plan, 429: _rate, ...failures } = errorResponses(Object.keys(errors), errors);
  const { receipt, continuation } = DATA_MEMBERS;
  const envelope = closedObject({
    status: { type: "string", const: "ok" },
    data: {
      type: "object",
      required: ["receipt"],
      properties: { receipt, continuation },
      additionalProperties: true,
    },
    meta: componentRef("Meta"),
  });
  // A tool with `meta: false` answers without it.
  envelope.required = ["status", "data"];
  const post = {
    // Tool names have no capitals, so this collides with none.
    operationId: "callFirstParty",
    tags: [FIRST_PARTY_TAG.name],
    summary: "Call a tool with an ID token.",
    description:
      "Calls a tool as a member, with their role and modules and no scopes. The body and `data` are those of the tool's own operation.",
    security: [{ idToken: [] }],
    parameters: [
      segment("module", "The tool's module, which is its tag here."),
      segment("action", "The tool's name, less the module's name if it starts with that."),
      {
        name: ORG_HEADER,
        in: "header",
        required: true,
        description: "The workspace's reference.",
        schema: { type: "string" },
      },
      { $ref: "#/components/parameters/IdempotencyKey" },
    ],
    requestBody: { required: false, content: jsonContent({ type: "object", additionalProperties: true }) },
    responses: {
      200: jsonResponse("The result, with its receipt.", envelope),
      202: jsonResponse("A card awaits an owner's decision.", componentRef("ApprovalRequired")),
      ...failures,
      401: refusal(`\`UNAUTHENTICATED\`: \`Authorization\` or \`${ORG_HEADER}\` was not sent.`),
      403: refusal(
        "`FORBIDDEN`: The token does not work, its person is no active member, or they lack the role or the module. Nothing ran.",
      ),
      "4XX": refusal("Another error that the tool's own operation lists."),
    },
  };
  return { [FIRST_PARTY_PATH]: { post } };
}
