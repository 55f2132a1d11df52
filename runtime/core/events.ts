import { v7 as newId } from "uuid";
import { dispatchEvent } from "../jobs/dispatch.ts";
import type { Enqueue } from "../jobs/job.ts";
import type { Transaction } from "../storage/database.ts";
import { inserter } from "../storage/statement.ts";
import type { Catalog } from "./catalog.ts";
import { outbox } from "./tables.ts";

const insertEvent = inserter(outbox);

/** Puts an event in the outbox. It reaches the subscribers if the transaction commits, and not otherwise. */
export function storeEvent(
  { eventSerialisers }: Catalog,
  transaction: Transaction,
  enqueue: Enqueue,
  event: Pick<typeof outbox.$inferInsert, "event" | "data" | "receipt_id">,
): void {
  const id = newId();
  const data = eventSerialisers[event.event]?.(event.data) as Record<string, unknown>;
  transaction.defer(insertEvent({ id, ...event, data }));
  enqueue(dispatchEvent, { id });
}
