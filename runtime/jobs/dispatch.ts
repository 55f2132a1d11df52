import { and, eq, isNull, sql } from "drizzle-orm";
import { outbox } from "../core/tables.ts";
import type { Job } from "./job.ts";
import type { RuntimeJobContext } from "./run.ts";

/** Hands an event from the outbox to every module's subscribers, exactly once. */
export const dispatchEvent: Job<{ id: string }, RuntimeJobContext> = {
  name: "svc.dispatch_event",
  timeoutSeconds: 15,
  concurrency: 2,
  run: ({ id }, ctx) =>
    ctx.transaction(async (transaction) => {
      const [event] = await transaction.db
        .update(outbox)
        .set({ dispatched_at: sql`now()` })
        .where(and(eq(outbox.workspace_id, ctx.workspaceId), eq(outbox.id, id), isNull(outbox.dispatched_at)))
        .returning({ id: outbox.id, name: outbox.event, data: outbox.data, at: outbox.created_at });
      if (!event) return;
      for (const subscriber of ctx.catalog.subscribers) await subscriber(event, transaction);
    }),
};
