import { eq } from "drizzle-orm";
import { compares, equals, pagesOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { stages } from "./tables.ts";

const listStages = pagesOf(stages, {
  filters: {
    pipelineId: equals(stages.pipelineId),
    external_id: equals(stages.external_id),
    updated_since: compares(stages.updated_at, ">="),
  },
  where: eq(stages.status, "active"),
  orderBy: [stages.pipelineId, stages.position],
});

export const handler: Handler<"crm_list_pipeline_stages"> = async (input, ctx) => ({
  stages: await listStages(ctx, input),
});
