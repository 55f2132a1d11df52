import type { Handler } from "../../generated/handlers.ts";
import { leadRows, leadRunRows } from "./rows.ts";

export const handler: Handler<"lead_factory_create_lead"> = async (input, ctx) => {
  // Locked, so that no lead slips into a run as it finishes.
  const run = typeof input.run_id === "string" && (await leadRunRows.lock(ctx, input.run_id));
  if (run && run.status !== "running") {
    throw ctx.error(
      "STATE_CONFLICT",
      `This run has ${run.status}. Set its status to running to add leads to it.`,
    );
  }
  return { lead: await leadRows.insert(ctx, input) };
};
