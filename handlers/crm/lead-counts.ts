import { and, eq, sql } from "drizzle-orm";
import { type Row, statement } from "svc";
import { currentWorkspace, pin, type Reader } from "svc/internal";
import type { LeadCounts, LeadRun, StageType } from "../../generated/types.ts";
import { type leadRuns, leads, stages } from "./tables.ts";

type RunRow = Row<typeof leadRuns>;

const NO_LEADS: LeadCounts = { total: 0, open: 0, won: 0, lost: 0 };

const countIn = (type: StageType) => sql<number>`count(*) filter (where ${stages.type} = ${type})`;

// Run by run, since one import may have made nearly all leads, and the planner would expect that of any run.
const selectCounts = statement((db) => {
  const counts = db
    .select({
      total: sql<number>`count(*)`.as("total"),
      open: countIn("open").as("open"),
      won: countIn("won").as("won"),
      lost: countIn("lost").as("lost"),
    })
    .from(leads)
    .leftJoin(stages, and(eq(stages.workspace_id, leads.workspace_id), eq(stages.id, leads.stage_id)))
    .where(and(eq(leads.workspace_id, currentWorkspace), pin(leads.run_id, sql`run.id`)))
    .as("counts");
  return db
    .select({
      runId: sql<string>`run.id`,
      total: counts.total,
      open: counts.open,
      won: counts.won,
      lost: counts.lost,
    })
    .from(sql`unnest(${sql.placeholder("runIds")}::text::uuid[]) as run(id)`)
    .crossJoinLateral(counts);
});

/** Counts the leads of these runs in one query, and gives the function that adds them to a run. */
export async function leadCounter(ctx: Reader, runs: RunRow[]): Promise<(run: RunRow) => LeadRun> {
  const found = await selectCounts(ctx, { runIds: runs.map(({ id }) => id) });
  const byRun = new Map(found.map(({ runId, ...counts }) => [runId, counts]));
  return (run) => ({ ...run, lead_counts: byRun.get(run.id) ?? NO_LEADS });
}

export async function withLeadCounts(ctx: Reader, run: RunRow): Promise<LeadRun> {
  return (await leadCounter(ctx, [run]))(run);
}
