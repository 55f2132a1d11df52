import type { Handler } from "../../generated/handlers.ts";
import { lockRun } from "./lifecycle.ts";
import { assertPlanCarries, MOST_ANCESTORS } from "./limits.ts";
import { runRows, sessionRows, summaryOf } from "./rows.ts";
import { newSession, startRun } from "./start.ts";

export const handler: Handler<"run_start"> = async ({ envelope, budgets = {}, ...input }, ctx) => {
  if ((input.working_style === "moonshot") !== (envelope !== undefined))
    throw ctx.error(
      "INVALID_FIELD",
      "envelope is required when working_style is moonshot, and must be left out otherwise.",
    );
  assertPlanCarries(ctx, input.working_style);
  assertPlanCarries(ctx, input.effort);
  const settings = {
    ...input,
    budgets,
    envelope: envelope && { ...envelope, declaredAt: new Date().toISOString() },
  };
  if (!ctx.run) return summaryOf((await startRun(ctx, await newSession(ctx), settings)).run);

  const parent = await lockRun(ctx, await runRows.get(ctx, ctx.run.id));
  if (parent.ancestor_ids.length >= MOST_ANCESTORS)
    throw ctx.error("STATE_CONFLICT", `Runs nest at most ${MOST_ANCESTORS} deep. Do this part yourself.`);
  const { maxReplans } = parent.budgets;
  const { run } = await startRun(ctx, await sessionRows.get(ctx, parent.session_id), {
    ...settings,
    ...(parent.working_style === "collaborative" && { working_style: "collaborative", envelope: undefined }),
    budgets: {
      ...budgets,
      ...(maxReplans !== undefined && { maxReplans: Math.min(maxReplans, budgets.maxReplans ?? maxReplans) }),
      ...(parent.budgets.dryRun && { dryRun: true }),
    },
    ancestor_ids: [...parent.ancestor_ids, parent.id],
    origin_id: parent.origin_id,
  });
  return summaryOf(run);
};
