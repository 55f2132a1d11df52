import type { SQL } from "drizzle-orm";
import { registry } from "../contract/catalog.ts";
import type { JobTransaction } from "../jobs/enqueue.ts";

/** A module adds to these by exporting a list of this name from its `jobs/index.ts`. */
export const subscribers = registry<Subscriber>("subscribers");

export interface StoredEvent {
  id: string;
  name: string;
  data: Record<string, unknown>;
  at: string;
}

/** Hears of every event once, in the transaction that marks the event as dispatched. It should only write and enqueue. */
export interface Subscriber {
  (event: StoredEvent, transaction: JobTransaction): Promise<void>;
  /**
   * The condition under which it needs a resource's event of this name, judged in the transaction that emits it. An event
   * that no subscriber needs is not stored. Without a condition, it needs them all.
   */
  needs?(name: SQL): SQL;
}
