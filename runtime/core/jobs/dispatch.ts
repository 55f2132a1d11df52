import { and, eq, isNull, sql } from "drizzle-orm";
import { subscribers } from "../subscribers.ts";
import { outbox } from "../tables.ts";
import type { RuntimeJobContext } from "./context.ts";
import { DISPATCH_EVENT } from "./handles.ts";
import type { Job } from "./job.ts";

/** Hands an event from the outbox to every module's subscribers, exactly once. */
export const dispatchEvent: Job<{ id: string }, RuntimeJobContext> = {
  ...DISPATCH_EVENT,
  run: ({ id }, ctx) =>
    ctx.transaction(async (transaction) => {
      const [event] = await transaction.db
        .update(outbox)
        .set({ dispatched_at: sql`now()` })
        .where(and(eq(outbox.workspace_id, ctx.workspaceId), eq(outbox.id, id), isNull(outbox.dispatched_at)))
        .returning({ id: outbox.id, name: outbox.event, data: outbox.data, at: outbox.created_at });
      if (!event) return;
      // A fast write stores the record as Postgres has it, with any member inside a field that the contract leaves out.
      const { events, eventSerialisers } = ctx.catalog;
      if (events[event.name]?.resource)
        event.data = eventSerialisers[event.name]?.(event.data) as typeof event.data;
      for (const subscriber of subscribers(ctx.catalog)) await subscriber(event, transaction);
    }),
};
