import { and, eq, sql } from "drizzle-orm";
import { statement } from "svc";
import { currentWorkspace, localTime, type Reader } from "svc/internal";
import { calendarEvents, workItems } from "../../generated/resources/workspace.ts";
import type { Pulse } from "../../generated/types.ts";
import { workItemIsOpen } from "./open-work.ts";

const selectWorkCounts = statement((db) =>
  db
    .select({
      overdue: sql<number>`count(*) filter (where ${workItems.due_date} < current_date)`,
      due_this_week: sql<number>`count(*) filter (where ${workItems.due_date} >= current_date)`,
    })
    .from(workItems)
    .where(
      and(
        eq(workItems.workspace_id, currentWorkspace),
        workItemIsOpen,
        sql`${workItems.due_date} < date_trunc('week', now())::date + 7`,
      ),
    ),
);

const selectEventCounts = statement((db) =>
  db
    .select({ next_24_hours: sql<number>`count(*)` })
    .from(calendarEvents)
    .where(
      and(
        eq(calendarEvents.workspace_id, currentWorkspace),
        eq(calendarEvents.status, "scheduled"),
        sql`${calendarEvents.starts_at} between now() and now() + interval '24 hours'`,
      ),
    ),
);

export async function workItemPulse(ctx: Reader): Promise<Pulse["work_items"]> {
  return (await selectWorkCounts(ctx))[0];
}

export async function eventPulse(ctx: Reader): Promise<Pulse["events"]> {
  return (await selectEventCounts(ctx))[0];
}

/** The filters of the calendar's page for what is still to come. */
export const comingFrom = (zone: string) => ({
  status: "scheduled",
  since: localTime(new Date().toISOString(), zone).slice(0, 16),
  order: "starts_at",
});
