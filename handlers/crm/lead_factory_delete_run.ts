import type { Handler } from "../../generated/handlers.ts";
import { withLeadCounts } from "./lead-counts.ts";
import { leadRunRows } from "./rows.ts";

export const handler: Handler<"lead_factory_delete_run"> = async ({ run_id }, ctx) => ({
  run: await withLeadCounts(ctx, await leadRunRows.remove(ctx, run_id)),
});
