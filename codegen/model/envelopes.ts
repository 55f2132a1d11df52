import { RISKS } from "../../runtime/contract/definitions.ts";
import { CARD_STATES, MACHINE_READ } from "../../runtime/contract/envelope.ts";
import type { Schema } from "../../runtime/contract/schema.ts";

export const componentRef = (name: string): Schema => ({ $ref: `#/components/schemas/${name}` });

const uuid: Schema = { type: "string", format: "uuid" };
const time: Schema = { type: "string", format: "date-time" };

export function openObject(properties: Record<string, Schema>, description?: string): Schema {
  return { type: "object", description, required: Object.keys(properties), properties };
}

export function closedObject(properties: Record<string, Schema>, description?: string): Schema {
  return { ...openObject(properties, description), additionalProperties: false };
}

/** The shapes that the runtime wraps around every tool. Their names are taken in every catalog. */
export const ENVELOPE_TYPES = {
  Receipt: openObject(
    {
      id: uuid,
      tool: { type: "string" },
      risk: { type: "string", enum: [...RISKS] },
      at: time,
      request_id: uuid,
    },
    "Proof of one call. It is stored before the answer leaves.",
  ),
  Meta: closedObject({
    contract: { type: "string", const: MACHINE_READ },
    tool: { type: "string" },
    truncated: { type: "boolean", description: "Rows were dropped or something was cut." },
    original_chars: { type: "integer", minimum: 0, description: "The envelope's length before the clamp." },
  }),
  ApprovalRequired: closedObject(
    {
      status: { type: "string", const: "approval_required" },
      data: openObject({
        approval: openObject({
          id: uuid,
          tool: { type: "string" },
          state: { type: "string", enum: [...CARD_STATES] },
          summary: { type: "string" },
          url: { type: "string", format: "uri", description: "Where an owner decides." },
          expires_at: time,
        }),
        receipt: componentRef("Receipt"),
      }),
    },
    "A card was filed. Nothing happens unless an owner approves it.",
  ),
  Error: closedObject({
    error: closedObject({
      code: { type: "string", description: "What a program branches on." },
      message: { type: "string", description: "What went wrong and what to do, for a person." },
    }),
  }),
} satisfies Record<string, Schema>;

/** It is no named type, so that it takes no name from a catalog. */
export const DRY_RUN = closedObject({
  status: { type: "string", const: "dry_run" },
  data: {
    ...openObject({
      summary: { type: "string", description: "What the call would have done." },
      recipients: { type: "array", items: { type: "string" }, description: "Whom it would have reached." },
      receipt: componentRef("Receipt"),
    }),
    required: ["summary", "receipt"],
  },
});

/** Members that the runtime adds to a tool's `data`. */
export const DATA_MEMBERS = {
  receipt: componentRef("Receipt"),
  continuation: { ...uuid, description: "Present when something was cut. `result_read` returns the whole." },
  next_cursor: {
    type: ["string", "null"],
    description: "The `cursor` of the next page, or null at the end.",
  },
} satisfies Record<string, Schema>;
