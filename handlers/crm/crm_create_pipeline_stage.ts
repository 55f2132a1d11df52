import type { Handler } from "../../generated/handlers.ts";
import { lockPipelines } from "./pipeline-lock.ts";
import { pipelineRows } from "./rows.ts";
import { activeStages, insertStage, makeRoom } from "./stages.ts";

export const handler: Handler<"crm_create_pipeline_stage"> = async (
  { pipelineId, position, ...stage },
  ctx,
) => {
  await lockPipelines(ctx);
  await pipelineRows.get(ctx, pipelineId);
  const place = await makeRoom(ctx, await activeStages(ctx, pipelineId), position);
  return { stage: await insertStage(ctx, pipelineId, stage, place) };
};
