import type { Handler } from "../../generated/handlers.ts";
import { lockPipelines } from "./pipeline-lock.ts";
import { unsetDefaultPipeline } from "./pipelines.ts";
import { pipelineRows } from "./rows.ts";

export const handler: Handler<"crm_update_pipeline"> = async ({ pipelineId, ...changes }, ctx) => {
  await lockPipelines(ctx);
  const before = await pipelineRows.get(ctx, pipelineId);
  const after = { ...before, ...changes };
  if (before.is_default && (!after.is_default || after.status === "archived")) {
    throw ctx.error("STATE_CONFLICT", "This is the default pipeline. Make another one the default first.");
  }
  if (after.is_default && after.status === "archived") {
    throw ctx.error(
      "STATE_CONFLICT",
      "An archived pipeline cannot be the default. Set its status to active.",
    );
  }
  if (after.is_default && !before.is_default) await unsetDefaultPipeline(ctx);
  return { pipeline: await pipelineRows.update(ctx, pipelineId, changes) };
};
