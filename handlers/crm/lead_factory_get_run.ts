import type { Handler } from "../../generated/handlers.ts";
import { withLeadCounts } from "./lead-counts.ts";
import { leadRunRows } from "./rows.ts";

export const handler: Handler<"lead_factory_get_run"> = async ({ run_id }, ctx) => ({
  run: await withLeadCounts(ctx, await leadRunRows.get(ctx, run_id)),
});
