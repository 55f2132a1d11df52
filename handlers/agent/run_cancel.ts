import type { Handler } from "../../generated/handlers.ts";
import { visibleRun } from "./access.ts";
import { cancelled, endRun, lockRun } from "./lifecycle.ts";
import { runRows, summaryOf } from "./rows.ts";

export const handler: Handler<"run_cancel"> = async ({ run_id, reason }, ctx) => {
  await endRun(ctx, await lockRun(ctx, await visibleRun(ctx, run_id)), cancelled(reason || undefined));
  return summaryOf(await runRows.get(ctx, run_id));
};
