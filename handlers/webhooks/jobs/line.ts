// An endpoint's line: waiting → sending → delivered, failed, or retrying and then waiting again.
import { and, eq } from "drizzle-orm";
import type { Job, JobTransaction } from "svc";
import { ATTEMPT_SECONDS, SLOTS, SLOTS_PER_ENDPOINT } from "../limits.ts";
import { type Delivery, deliveryRows, endpointRows } from "../rows.ts";
import { signingSecrets } from "../secrets.ts";
import { deliveries } from "../tables.ts";
import { attempt } from "./attempt.ts";
import { recordAttempt, stop } from "./record.ts";
import { signedHeaders } from "./sign.ts";
import { type Turn, takeTurn } from "./turn.ts";
import { whyNotSend } from "./why-not-send.ts";

/**
 * Starts an endpoint's oldest waiting deliveries, as far as its share allows. The rest have no job, so they stand in
 * nobody's way, and each attempt that ends calls this again. The caller holds the endpoint's lock.
 */
export async function fillSlots(transaction: JobTransaction, endpointId: string): Promise<void> {
  const are = (status: Delivery["status"]) =>
    and(eq(deliveries.webhook_id, endpointId), eq(deliveries.status, status));
  const { failing_since } = await endpointRows.get(transaction, endpointId);
  const share = failing_since === null ? SLOTS_PER_ENDPOINT : 1;
  const free = share - (await transaction.db.$count(deliveries, are("sending")));
  if (free <= 0) return;
  const next = await transaction.db
    .select({ id: deliveries.id, turn: deliveries.turn })
    .from(deliveries)
    .where(are("waiting"))
    .orderBy(deliveries.id)
    .limit(free);
  for (const { id, turn } of next) {
    await deliveryRows.update(transaction, id, { status: "sending", turn: turn + 1 });
    transaction.enqueue(deliver, { id, turn: turn + 1 });
  }
}

/** One attempt at a delivery. An endpoint's failure is recorded, not thrown: the job is repeated only after a crash. */
export const deliver: Job<Turn> = {
  name: "webhooks.deliver",
  timeoutSeconds: ATTEMPT_SECONDS + 10,
  concurrency: SLOTS,
  counter: {
    name: "webhook_attempts",
    help: "Attempts at webhook deliveries.",
    outcomes: ["delivered", "failed"],
  },
  async run(turn, ctx) {
    const ready = await ctx.transaction(async (transaction) => {
      const locked = await takeTurn(transaction, turn, "sending");
      const reason = locked && (await whyNotSend(ctx, transaction, locked));
      if (!locked || reason === undefined) return locked;
      await stop(transaction, locked.delivery, reason);
      await fillSlots(transaction, locked.endpoint.id);
      return undefined;
    });
    if (!ready) return;

    const { endpoint, delivery } = ready;
    const headers = signedHeaders(delivery, signingSecrets(ctx, endpoint));
    const outcome = await attempt({ url: endpoint.url, headers, body: delivery.body }, ctx);
    ctx.count(outcome.error === null ? "delivered" : "failed");
    await ctx.transaction(async (transaction) => {
      const locked = await takeTurn(transaction, turn, "sending");
      if (!locked) return;
      const delaySeconds = await recordAttempt(transaction, locked, outcome, endpoint.url);
      if (delaySeconds !== undefined) transaction.enqueue(retry, turn, { delaySeconds });
      await fillSlots(transaction, endpoint.id);
    });
  },
};

/** Puts a delivery back in its endpoint's line, once its pause is over. */
export const retry: Job<Turn> = {
  name: "webhooks.retry",
  timeoutSeconds: 15,
  concurrency: 2,
  run: (turn, ctx) =>
    ctx.transaction(async (transaction) => {
      const locked = await takeTurn(transaction, turn, "retrying");
      if (!locked) return;
      await deliveryRows.update(transaction, turn.id, { status: "waiting", next_attempt_at: null });
      await fillSlots(transaction, locked.endpoint.id);
    }),
};
