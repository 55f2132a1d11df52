import { eq, inArray } from "drizzle-orm";
import type { JobTransaction } from "svc";
import { type Delivery, deliveryRows, type Endpoint } from "../rows.ts";
import { deliveries, endpoints } from "../tables.ts";

/** What a job is queued with. */
export type Turn = Pick<Delivery, "id" | "turn">;

export interface Locked {
  endpoint: Endpoint;
  delivery: Delivery;
}

/** Locks the delivery's endpoint. It gives nothing if either is gone, or if the delivery has moved on without this job. */
export async function takeTurn(
  transaction: JobTransaction,
  { id, turn }: Turn,
  status: Delivery["status"],
): Promise<Locked | undefined> {
  const { db } = transaction;
  const itsEndpoint = db.select({ id: deliveries.webhook_id }).from(deliveries).where(eq(deliveries.id, id));
  const [endpoint] = await db
    .select()
    .from(endpoints)
    .where(inArray(endpoints.id, itsEndpoint))
    .for("no key update");
  const delivery = await deliveryRows.find(transaction, id);
  return endpoint && delivery?.turn === turn && delivery.status === status
    ? { endpoint, delivery }
    : undefined;
}
