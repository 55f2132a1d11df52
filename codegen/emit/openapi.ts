import { type EventDefinition, routeOf } from "../../runtime/contract/definitions.ts";
import type { OpenApiDocument } from "../../runtime/contract/openapi.ts";
import { ENVELOPE_TYPES, openObject } from "../model/envelopes.ts";
import type { Model } from "../model/model.ts";
import { Components } from "./components.ts";
import { commonErrorResponses } from "./openapi-errors.ts";
import { FIRST_PARTY_TAG, firstPartyRoute, ID_TOKEN_SCHEME } from "./openapi-first-party.ts";
import { canBeHeldBack, LEASH_RESPONSES } from "./openapi-leash.ts";
import { operationOf } from "./openapi-operation.ts";
import { PUBLIC_ROUTES, SERVICE_TAG } from "./openapi-public-routes.ts";
import { HEADERS, jsonContent, PARAMETERS, SECURITY_SCHEMES } from "./openapi-shared.ts";
import { firstSentence } from "./output.ts";

/** The contract of one project's tools and events. A server merges those of its projects. */
export function buildOpenApi(model: Model): OpenApiDocument {
  const { contract, visible } = model;
  const components = new Components(visible.types);
  const tools = contract.tools.filter((tool) => tool.doors.includes("api"));

  const paths: OpenApiDocument["paths"] = model.isBuiltIn ? { ...PUBLIC_ROUTES } : {};
  for (const tool of tools) {
    const { method, path } = routeOf(tool);
    paths[path] = { ...paths[path], [method.toLowerCase()]: operationOf(tool, model, components) };
  }
  if (model.isBuiltIn) Object.assign(paths, firstPartyRoute(visible.errors));
  const events = Object.entries(contract.events);
  const webhooks = Object.fromEntries(
    events.map(([name, event]) => [name, webhookOf(name, event, components)]),
  );

  const modules = new Set([...tools, ...Object.values(contract.events)].map(({ module }) => module));
  const tags = [...modules].map((name) => ({
    name,
    description: visible.modules[name]?.description ?? `The ${name} module.`,
  }));
  const { ApprovalRequired, ...envelopes } = ENVELOPE_TYPES;
  const hasCards = model.isBuiltIn || tools.some(canBeHeldBack);

  return {
    openapi: "3.1.0",
    info: {
      title: model.title,
      version: contract.version,
      description: model.description,
      license: model.license === undefined ? undefined : { name: model.license, identifier: model.license },
    },
    servers: [{ url: "/" }],
    tags: model.isBuiltIn ? [...tags, FIRST_PARTY_TAG, SERVICE_TAG] : tags,
    "x-svc-breaks": model.breaks,
    "x-svc-builtins": contract.builtins,
    paths,
    webhooks,
    components: {
      schemas: {
        ...components.schemas,
        ...envelopes,
        ...(hasCards && { ApprovalRequired }),
      },
      responses: { ...commonErrorResponses(visible.errors), ...(hasCards && LEASH_RESPONSES) },
      parameters: PARAMETERS,
      headers: HEADERS,
      securitySchemes: { ...SECURITY_SCHEMES, ...(model.isBuiltIn && ID_TOKEN_SCHEME) },
    },
  };
}

const DELIVERY_HEADERS = {
  "X-Svc-Delivery": "The delivery's id, the same on every attempt.",
  "X-Svc-Signature":
    "`sha256=` and the body's HMAC-SHA256 in hex, keyed with the hex SHA-256 of the whole secret.",
  "webhook-id": "The same as X-Svc-Delivery.",
  "webhook-timestamp": "When this attempt was signed, in Unix seconds.",
  "webhook-signature": "Standard Webhooks signatures, separated by spaces.",
};

function webhookOf(name: string, event: EventDefinition, components: Components) {
  const delivery = openObject({
    event: { type: "string", const: name },
    timestamp: { type: "string", format: "date-time" },
    data: components.publish(event.data, "output"),
  });
  return {
    post: {
      operationId: name,
      tags: [event.module],
      summary: firstSentence(event.description),
      description: event.description.trim(),
      security: [],
      parameters: Object.entries(DELIVERY_HEADERS).map(([name, description]) => ({
        name,
        in: "header",
        required: true,
        description,
        schema: { type: "string" },
      })),
      requestBody: { required: true, content: jsonContent(delivery) },
      responses: { "2XX": { description: "The event was received." }, "4XX": { description: "It was not." } },
    },
  };
}
