import { v7 as newId } from "uuid";
import type { Catalog } from "../contract/catalog.ts";
import type { Enqueue } from "../jobs/enqueue.ts";
import type { Transaction } from "../storage/database.ts";
import { inserter } from "../storage/statement.ts";
import { DISPATCH_EVENT } from "./jobs/handles.ts";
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
  enqueue(DISPATCH_EVENT, { id });
}
