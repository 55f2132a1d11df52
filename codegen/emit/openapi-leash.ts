// The answers that only a key with a write mode or an hourly cap gets. `x-svc-leash` marks them, so that the contract diff
// and the command line can tell them from a tool's own.

import type { ToolDefinition } from "../../runtime/contract/definitions.ts";
import { DRY_RUN_STATUS } from "../../runtime/contract/envelope.ts";
import { componentRef, DRY_RUN } from "../model/envelopes.ts";
import { jsonResponse } from "./openapi-shared.ts";

type Responses = Record<number, ReturnType<typeof jsonResponse> | undefined>;

const HELD =
  "The write has not happened. Its key has to ask first, or is past its hourly cap, so a card awaits an owner's decision.";

/** For `components.responses`. */
export const LEASH_RESPONSES = {
  Held: { ...jsonResponse(HELD, componentRef("ApprovalRequired")), "x-svc-leash": true },
  DryRun: {
    ...jsonResponse("Nothing has happened or been filed. This key's calls are only described.", DRY_RUN),
    "x-svc-leash": true,
  },
};

export const canBeHeldBack = (tool: ToolDefinition) => tool.effect !== "read" && !tool.changesNoRecord;

/** A tool's own successes, with what a leashed key may get in their place. */
export function withLeashResponses(tool: ToolDefinition, own: Responses): object {
  if (!canBeHeldBack(tool)) return own;
  const described = { ...own, [DRY_RUN_STATUS]: { $ref: "#/components/responses/DryRun" } };
  if (tool.effect === "propose") return described;
  const result = own[202]?.content["application/json"].schema;
  if (!result) return { ...described, 202: { $ref: "#/components/responses/Held" } };
  // The tool's own route answers 202 as well. Its result is the first alternative.
  const either = jsonResponse(`The result, or a card. With a card: ${HELD}`, {
    anyOf: [result, componentRef("ApprovalRequired")],
  });
  return { ...described, 202: { ...either, "x-svc-leash": "alternative" } };
}
