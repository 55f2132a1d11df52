import { createHash } from "node:crypto";
import { and, lte, type SQL, sql } from "drizzle-orm";
import type { JobTransaction, Subscriber } from "svc";
import type { StoredEvent } from "svc/internal";
import { deliveryRows } from "../rows.ts";
import { endpoints } from "../tables.ts";
import { fillSlots } from "./line.ts";

/**
 * The same whenever it is worked out, so that a receiver knows an event that a restored backup hands out again. It
 * starts as the event's does, through the counter that orders the ids of one millisecond, so deliveries keep their order.
 */
function deliveryId(eventId: string, endpointId: string): string {
  const digest = createHash("sha256").update(eventId + endpointId);
  return eventId.slice(0, 26) + digest.digest("hex").slice(0, 10);
}

/** The caller holds the endpoint's lock. It gives the delivery's id. */
export async function addDelivery(
  transaction: JobTransaction,
  webhook_id: string,
  { id: eventId, name, at, data }: Omit<StoredEvent, "id"> & { id?: string },
): Promise<string> {
  const body = JSON.stringify({ event: name, timestamp: at, data });
  const { id } = await deliveryRows.insert(transaction, {
    id: eventId && deliveryId(eventId, webhook_id),
    webhook_id,
    event: name,
    body,
  });
  await fillSlots(transaction, webhook_id);
  return id;
}

const takes = (name: SQL | string) =>
  sql`${endpoints.status} = 'active' and ${name} = any(${endpoints.events})`;

/** Makes a delivery for each endpoint that wants the event. Whether it may have it is asked before each attempt. */
export const fanOut: Subscriber = async (event, transaction) => {
  const subscribed = await transaction.db
    .select({ id: endpoints.id })
    .from(endpoints)
    .where(and(takes(event.name), lte(endpoints.created_at, event.at)))
    // Locked in one order, so that two events cannot deadlock.
    .orderBy(endpoints.id)
    .for("no key update");
  for (const { id } of subscribed) await addDelivery(transaction, id, event);
};

fanOut.needs = (name) => sql`exists (select from ${endpoints} where ${takes(name)})`;
