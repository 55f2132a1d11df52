import type { Handler } from "../../generated/handlers.ts";
import { leadRunRows } from "../../generated/resources/crm.ts";
import { leadCounter } from "./lead-counts.ts";

export const handler: Handler<"lead_factory_list_runs"> = async (input, ctx) => {
  const runs = await leadRunRows.list(ctx, input);
  return { runs: runs.map(await leadCounter(ctx, runs.rows)) };
};
