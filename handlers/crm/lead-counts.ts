import { and, eq, sql } from "drizzle-orm";
import { type Row, statement } from "svc";
import { currentWorkspace, type Reader } from "svc/internal";
import type { LeadCounts, LeadRun, StageType } from "../../generated/types.ts";
import { type leadRuns, leads, stages } from "./tables.ts";

type RunRow = Row<typeof leadRuns>;

const NO_LEADS: LeadCounts = { total: 0, open: 0, won: 0, lost: 0 };

const countIn = (type: StageType) => sql<number>`count(*) filter (where ${stages.type} = ${type})`;

const selectCounts = statement((db) =>
  db
    .select({
      runId: leads.run_id,
      total: sql<number>`count(*)`,
      open: countIn("open"),
      won: countIn("won"),
      lost: countIn("lost"),
    })
    .from(leads)
    .leftJoin(stages, and(eq(stages.workspace_id, leads.workspace_id), eq(stages.id, leads.stage_id)))
    .where(
      and(eq(leads.workspace_id, currentWorkspace), sql`${leads.run_id} = any(${sql.placeholder("runIds")})`),
    )
    .groupBy(leads.run_id),
);

/** Counts the leads of these runs in one query, and gives the function that adds them to a run. */
export async function leadCounter(ctx: Reader, runs: RunRow[]): Promise<(run: RunRow) => LeadRun> {
  const found = await selectCounts(ctx, { runIds: runs.map(({ id }) => id) });
  const byRun = new Map(found.map(({ runId, ...counts }) => [runId, counts]));
  return (run) => ({ ...run, lead_counts: byRun.get(run.id) ?? NO_LEADS });
}

export async function withLeadCounts(ctx: Reader, run: RunRow): Promise<LeadRun> {
  return (await leadCounter(ctx, [run]))(run);
}
