import type { Handler } from "../../generated/handlers.ts";
import { pipelineRows } from "./rows.ts";

export const handler: Handler<"crm_get_pipeline"> = async ({ pipelineId }, ctx) => ({
  pipeline: await pipelineRows.get(ctx, pipelineId),
});
