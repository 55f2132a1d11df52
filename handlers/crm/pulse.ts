import { and, eq, inArray, or, sql } from "drizzle-orm";
import { statement } from "svc";
import { currentWorkspace, type Reader } from "svc/internal";
import type { Pulse } from "../../generated/types.ts";
import { prospects } from "./tables.ts";

const isNew = sql`${prospects.created_at} >= date_trunc('week', now())`;
const isInMotion = inArray(prospects.status, ["contacted", "qualified", "design_partner"]);

const selectCounts = statement((db) =>
  db
    .select({
      new_this_week: sql<number>`count(*) filter (where ${isNew})`,
      in_motion: sql<number>`count(*) filter (where ${isInMotion})`,
    })
    .from(prospects)
    .where(and(eq(prospects.workspace_id, currentWorkspace), or(isNew, isInMotion))),
);

export async function prospectPulse(ctx: Reader): Promise<Pulse["prospects"]> {
  return (await selectCounts(ctx))[0];
}
