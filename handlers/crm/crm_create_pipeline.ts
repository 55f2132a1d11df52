import type { Handler } from "../../generated/handlers.ts";
import { lockPipelines } from "./pipeline-lock.ts";
import { insertPipeline, unsetDefaultPipeline } from "./pipelines.ts";

export const handler: Handler<"crm_create_pipeline"> = async ({ stages, ...values }, ctx) => {
  if (stages?.every(({ type }) => type !== "open")) {
    throw ctx.error("INVALID_FIELD", "stages must include one of type open, for new deals to start in.");
  }
  await lockPipelines(ctx);
  if (values.is_default) await unsetDefaultPipeline(ctx);
  return insertPipeline(ctx, values, stages);
};
