import type { Handler } from "../../generated/handlers.ts";
import { assertWithinLeash, visibleRun } from "./access.ts";
import { cancelled, endRun, lockRun } from "./lifecycle.ts";
import { runRows, summaryOf } from "./rows.ts";

export const handler: Handler<"run_cancel"> = async ({ run_id, reason }, ctx) => {
  const run = await visibleRun(ctx, run_id);
  // Cancelling changes no record, so a cap does not limit it. A key that must ask first may not end others' work.
  if (ctx.key?.writeMode !== "run") assertWithinLeash(ctx, run);
  await endRun(ctx, await lockRun(ctx, run), cancelled(reason || undefined));
  return summaryOf(await runRows.get(ctx, run_id));
};
