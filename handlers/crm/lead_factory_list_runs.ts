import { pagesOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { leadCounter } from "./lead-counts.ts";
import { leadRuns } from "./tables.ts";

const listRuns = pagesOf(leadRuns, { descending: true });

export const handler: Handler<"lead_factory_list_runs"> = async (input, ctx) => {
  const runs = await listRuns(ctx, input);
  return { runs: runs.map(await leadCounter(ctx, runs.rows)) };
};
