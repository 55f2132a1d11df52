import type { Handler } from "../../generated/handlers.ts";
import { withLeadCounts } from "./lead-counts.ts";
import { leadRunRows } from "./rows.ts";

export const handler: Handler<"lead_factory_update_run"> = async ({ run_id, ...changes }, ctx) => ({
  run: await withLeadCounts(ctx, await leadRunRows.update(ctx, run_id, changes)),
});
