import { quoted } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { holdPipelinesStill } from "./pipeline-lock.ts";
import { leadRows, pipelineRows } from "./rows.ts";
import { stageToEnter } from "./stages.ts";

export const handler: Handler<"lead_factory_update_lead_stage"> = async (
  { lead_id, pipeline_id, stage_id },
  ctx,
) => {
  await holdPipelinesStill(ctx);
  const pipeline = await pipelineRows.get(ctx, pipeline_id);
  const stage = await stageToEnter(ctx, stage_id);
  if (stage.pipelineId !== pipeline.id) {
    throw ctx.error(
      "INVALID_FIELD",
      `stage_id must be a stage of the pipeline ${quoted(pipeline.name)}. crm_list_pipeline_stages lists them.`,
    );
  }
  return { lead: await leadRows.update(ctx, lead_id, { pipeline_id, stage_id }) };
};
