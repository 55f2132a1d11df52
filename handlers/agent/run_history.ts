import { inArray, sql } from "drizzle-orm";
import { pagesOf } from "svc";
import { headOf, pathsToOwn } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { emailsOf } from "../workspace/index.ts";
import { isVisibleRun, refusalToRead } from "./access.ts";
import { isWithheld } from "./sources.ts";
import { runs, sessions } from "./tables.ts";

const LONGEST_GOAL = 200;

const listRuns = pagesOf(runs, { where: sql`cardinality(${runs.ancestor_ids}) = 0`, descending: true });

export const handler: Handler<"run_history"> = async (input, ctx) => {
  const page = await listRuns(ctx, input, {
    where: isVisibleRun(ctx),
    paths: pathsToOwn(ctx, runs.member_id),
  });
  const emailOf = await emailsOf(
    ctx,
    page.rows.map(({ member_id }) => member_id),
  );
  const theirSessions = await ctx.db
    .select()
    .from(sessions)
    .where(
      inArray(
        sessions.id,
        page.rows.map(({ session_id }) => session_id),
      ),
    );
  const readable = new Set<string>();
  for (const session of theirSessions)
    if (!refusalToRead(ctx, session) && !(await isWithheld(ctx, session))) readable.add(session.id);
  return {
    runs: page.map(({ id, status, working_style, crowns, created_at, ...run }) => ({
      ...{ run_id: id, status, working_style, crowns, created_at },
      goal: readable.has(run.session_id) ? headOf(run.goal, LONGEST_GOAL) : null,
      member_email: emailOf(run.member_id),
    })),
  };
};
