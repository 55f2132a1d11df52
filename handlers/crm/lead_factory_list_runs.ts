import type { Handler } from "../../generated/handlers.ts";
import { leadCounter } from "./lead-counts.ts";
import { leadRunRows } from "./rows.ts";

export const handler: Handler<"lead_factory_list_runs"> = async (input, ctx) => {
  const runs = await leadRunRows.list(ctx, input);
  return { runs: runs.map(await leadCounter(ctx, runs.rows)) };
};
