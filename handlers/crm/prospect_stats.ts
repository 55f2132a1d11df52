import { eq, sql } from "drizzle-orm";
import { statement } from "svc";
import { currentWorkspace } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { prospects } from "./tables.ts";

const { status, source, booked, follow_up } = prospects;

// One query, so that the parts always add up to the total.
const selectGroups = statement((db) =>
  db
    .select({ status, source, booked, follow_up, count: sql<number>`count(*)` })
    .from(prospects)
    .where(eq(prospects.workspace_id, currentWorkspace))
    .groupBy(source, status, booked, follow_up)
    .orderBy(source),
);

export const handler: Handler<"prospect_stats"> = async (_, ctx) => {
  const totals = { total: 0, booked: 0, follow_up: 0 };
  const by_status = {
    new: 0,
    waitlist: 0,
    contacted: 0,
    qualified: 0,
    design_partner: 0,
    converted: 0,
    lost: 0,
  };
  const sources = new Map<string | null, number>();
  for (const { count, ...group } of await selectGroups(ctx)) {
    totals.total += count;
    if (group.booked) totals.booked += count;
    if (group.follow_up) totals.follow_up += count;
    by_status[group.status] += count;
    sources.set(group.source, (sources.get(group.source) ?? 0) + count);
  }
  const by_source = [...sources]
    .map(([source, count]) => ({ source, count }))
    .sort((a, b) => b.count - a.count);
  return { stats: { ...totals, by_status, by_source } };
};
