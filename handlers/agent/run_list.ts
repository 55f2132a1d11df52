import { and, desc, isNotNull, isNull, type SQL } from "drizzle-orm";
import type { Handler } from "../../generated/handlers.ts";
import { isVisibleRun } from "./access.ts";
import { summaryOf } from "./rows.ts";
import { runs } from "./tables.ts";

const LISTED = 25;

export const handler: Handler<"run_list"> = async (_, ctx) => {
  const { id, status, working_style, effort, finished_at } = runs;
  const latest = (where: SQL) =>
    ctx.db
      .select({ id, status, working_style, effort })
      .from(runs)
      .where(and(isVisibleRun(ctx), where))
      .orderBy(desc(id))
      .limit(LISTED);
  const current = await latest(isNull(finished_at));
  // One may have finished between the two queries.
  const finished = (await latest(isNotNull(finished_at))).filter(
    (run) => !current.some(({ id }) => id === run.id),
  );
  return { runs: [...current, ...finished].slice(0, LISTED).map(summaryOf) };
};
