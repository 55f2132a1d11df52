import { and, eq, ne } from "drizzle-orm";
import type { WriteContext } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { lockPipelines } from "./pipeline-lock.ts";
import { stageRows } from "./rows.ts";
import { activeStages, makeRoom, USUAL_WIN_PROBABILITY } from "./stages.ts";
import { deals, leads } from "./tables.ts";

type Context = WriteContext<"STATE_CONFLICT">;

export const handler: Handler<"crm_update_pipeline_stage"> = async ({ stageId, ...changes }, ctx) => {
  await lockPipelines(ctx);
  const before = await stageRows.get(ctx, stageId);
  const after = { ...before, ...changes };
  const others = (await activeStages(ctx, before.pipelineId)).filter(({ id }) => id !== before.id);
  const isRetyped = after.type !== before.type;
  const isArchived = after.status === "archived";

  if ((isArchived || after.type !== "open") && !others.some(({ type }) => type === "open")) {
    throw ctx.error("STATE_CONFLICT", "This is the pipeline's only open stage. Add another one first.");
  }
  if (isRetyped || isArchived) await refuseWithDeals(ctx, stageId);
  if (isArchived) await refuseWithLeads(ctx, stageId);
  if (isRetyped && changes.win_probability === undefined)
    changes.win_probability = USUAL_WIN_PROBABILITY[after.type];

  if (!isArchived) {
    // A restored stage's old place has been taken, so it goes last.
    const wanted = before.status === "active" ? after.position : changes.position;
    changes.position = await makeRoom(ctx, others, wanted);
  } else if (changes.position !== undefined && changes.position !== before.position) {
    throw ctx.error("STATE_CONFLICT", "An archived stage has no place in the order. Leave position out.");
  } else if (before.status === "active") await makeRoom(ctx, others);
  return { stage: await stageRows.update(ctx, stageId, changes) };
};

async function refuseWithDeals(ctx: Context, stageId: string): Promise<void> {
  const count = await ctx.db.$count(deals, and(eq(deals.stageId, stageId), ne(deals.status, "archived")));
  if (count > 0)
    throw ctx.error("STATE_CONFLICT", `This stage holds deals (${count}). Move or archive them first.`);
}

async function refuseWithLeads(ctx: Context, stageId: string): Promise<void> {
  const count = await ctx.db.$count(leads, eq(leads.stage_id, stageId));
  if (count > 0) throw ctx.error("STATE_CONFLICT", `This stage holds leads (${count}). Move them first.`);
}
