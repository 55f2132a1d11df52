import type { Handler } from "../../generated/handlers.ts";
import { stageRows } from "./rows.ts";

export const handler: Handler<"crm_get_pipeline_stage"> = async ({ stageId }, ctx) => ({
  stage: await stageRows.get(ctx, stageId),
});
