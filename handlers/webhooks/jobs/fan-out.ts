import { and, eq, lte, sql } from "drizzle-orm";
import type { JobTransaction, StoredEvent, Subscriber } from "svc";
import { deliveryRows } from "../rows.ts";
import { endpoints } from "../tables.ts";
import { fillSlots } from "./line.ts";

/** The caller holds the endpoint's lock. It gives the delivery's id. */
export async function addDelivery(
  transaction: JobTransaction,
  webhook_id: string,
  { name, at, data }: Omit<StoredEvent, "id">,
): Promise<string> {
  const body = JSON.stringify({ event: name, timestamp: at, data });
  const { id } = await deliveryRows.insert(transaction, { webhook_id, event: name, body });
  await fillSlots(transaction, webhook_id);
  return id;
}

/** Makes a delivery for each endpoint that wants the event. Whether it may have it is asked before each attempt. */
export const fanOut: Subscriber = async (event, transaction) => {
  const subscribed = await transaction.db
    .select({ id: endpoints.id })
    .from(endpoints)
    .where(
      and(
        eq(endpoints.status, "active"),
        sql`${event.name} = any(${endpoints.events})`,
        lte(endpoints.created_at, event.at),
      ),
    )
    // Locked in one order, so that two events cannot deadlock.
    .orderBy(endpoints.id)
    .for("no key update");
  for (const { id } of subscribed) await addDelivery(transaction, id, event);
};
