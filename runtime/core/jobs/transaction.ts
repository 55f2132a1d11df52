import type { EmittingTransaction } from "../../jobs/enqueue.ts";
import type { Transaction } from "../../storage/database.ts";
import { drizzleOver } from "../../storage/drizzle.ts";
import { storeEvent } from "../events.ts";
import type { Services } from "../services.ts";

export class StaleAttemptError extends Error {
  override name = "StaleAttemptError";
}

export interface RuntimeTransaction extends EmittingTransaction {
  readonly session: Transaction;
}

export function jobTransaction(
  services: Pick<Services, "queue" | "catalog">,
  session: Transaction,
  workspaceId: string,
): RuntimeTransaction {
  const { queue, catalog } = services;
  const enqueue = queue.enqueuer(session, workspaceId);
  function emit(event: string, data: Record<string, unknown>): void {
    if (!(event in catalog.events)) throw new Error(`No events.yaml declares ${event}.`);
    storeEvent(services, session, enqueue, { event, data });
  }
  return { session, canWrite: true, db: drizzleOver(session), enqueue, emit };
}
