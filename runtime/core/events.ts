import { type SQL, sql } from "drizzle-orm";
import { v7 as newId } from "uuid";
import type { Catalog } from "../contract/catalog.ts";
import type { Enqueue } from "../jobs/enqueue.ts";
import { enqueueEach, type JobQueue } from "../jobs/queue.ts";
import type { BulkQuery, Transaction } from "../storage/database.ts";
import { compileSql, type ReadDb } from "../storage/drizzle.ts";
import { inserter } from "../storage/statement.ts";
import { DISPATCH_EVENT } from "./jobs/handles.ts";
import type { Services } from "./services.ts";
import { subscribers } from "./subscribers.ts";
import { outbox } from "./tables.ts";

type EventServices = Pick<Services, "catalog" | "queue">;
type NewEvent = Pick<typeof outbox.$inferInsert, "event" | "data" | "receipt_id">;

const insertEvent = inserter(outbox);

/** Puts an event in the outbox. It reaches the subscribers if the transaction commits, and not otherwise. */
export function storeEvent(
  services: EventServices,
  transaction: Transaction,
  enqueue: Enqueue,
  event: NewEvent,
): void {
  const { events, eventSerialisers } = services.catalog;
  const row = {
    id: newId(),
    ...event,
    data: eventSerialisers[event.event]?.(event.data) as NewEvent["data"],
  };
  if (events[event.event]?.resource) transaction.deferRow(insertNeeded(services), row);
  else {
    transaction.defer(insertEvent(row));
    enqueue(DISPATCH_EVENT, { id: row.id });
  }
}

/**
 * Common table expressions that store and queue those of a resource's events which a subscriber needs. `emitted` selects
 * their `id`, `event`, `data` and `receipt_id`, and `stored_events` has a row for each that was stored.
 */
export function storingNeeded(catalog: Catalog, emitted: SQL): SQL {
  return sql`
    stored_events as (
      insert into ${outbox} (id, event, data, receipt_id)
      select id, event, data, receipt_id from (${emitted}) as emitted
      where ${isNeeded(catalog)}
      returning workspace_id, id
    ), dispatches as (${enqueueEach(DISPATCH_EVENT, sql`stored_events`)})`;
}

/** A condition on `emitted.event`. */
function isNeeded(catalog: Catalog): SQL {
  const conditions = subscribers(catalog).map(
    ({ needs }) => sql`(${needs?.(sql`emitted.event`) ?? sql`true`})`,
  );
  return sql.join([sql`false`, ...conditions], sql` or `);
}

/** The events of resources that a subscriber needs at this moment. */
export async function neededEvents(catalog: Catalog, db: ReadDb): Promise<Set<string>> {
  const names = Object.keys(catalog.events).filter((name) => catalog.events[name]?.resource);
  const rows = await db.execute<{ event: string }>(
    sql`select event from unnest(${sql.param(names)}::text[]) as emitted (event) where ${isNeeded(catalog)}`,
  );
  return new Set(rows.map(({ event }) => event));
}

const bulkQueries = new WeakMap<JobQueue, BulkQuery<NewEvent>>();

function insertNeeded({ catalog, queue }: EventServices): BulkQuery<NewEvent> {
  const known = bulkQueries.get(queue);
  if (known) return known;
  const emitted = sql`select * from json_to_recordset(${sql.placeholder("events")}::json)
    as given (id uuid, event text, data jsonb, receipt_id uuid)`;
  const insert = compileSql(sql`with ${storingNeeded(catalog, emitted)} select 1 from stored_events limit 1`);
  const bulk: BulkQuery<NewEvent> = {
    bind: (events) => insert.bind({ events: JSON.stringify(events) }),
    afterCommit: ({ rows }) => rows.length > 0 && queue.onEnqueued?.(DISPATCH_EVENT.name),
  };
  bulkQueries.set(queue, bulk);
  return bulk;
}
