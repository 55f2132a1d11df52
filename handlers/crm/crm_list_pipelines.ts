import { eq } from "drizzle-orm";
import { choice, pagesOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { pipelines } from "./tables.ts";

const listPipelines = pagesOf(pipelines, {
  filters: { includeArchived: choice({ true: undefined, false: eq(pipelines.status, "active") }) },
});

export const handler: Handler<"crm_list_pipelines"> = async (input, ctx) => ({
  pipelines: await listPipelines(ctx, input),
});
