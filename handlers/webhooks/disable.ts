import { and, eq, inArray } from "drizzle-orm";
import type { JobTransaction } from "svc";
import { type Endpoint, endpointRows } from "./rows.ts";
import { deliveries } from "./tables.ts";

export const WAS_DISABLED = "The endpoint was disabled.";

/** Deliveries that are being sent are left to their jobs, which know how they ended. */
export async function disable(transaction: JobTransaction, id: string, reason: string): Promise<Endpoint> {
  await transaction.db
    .update(deliveries)
    .set({ status: "failed", next_attempt_at: null, stopped_reason: WAS_DISABLED })
    .where(and(eq(deliveries.webhook_id, id), inArray(deliveries.status, ["waiting", "retrying"])));
  return endpointRows.update(transaction, id, { status: "disabled", disabled_reason: reason });
}
