import { and, desc, eq, inArray, lte } from "drizzle-orm";
import type { JobTransaction } from "svc";
import type { WebhookAttempt } from "../../../generated/types.ts";
import { disable, WAS_DISABLED } from "../disable.ts";
import { KEPT_ATTEMPTS, KEPT_DELIVERIES, MOST_FAILING_DAYS } from "../limits.ts";
import { type Delivery, deliveryRows, type Endpoint, endpointRows } from "../rows.ts";
import { deliveries } from "../tables.ts";
import { TEST_EVENT } from "../test-event.ts";
import { pauseAfter } from "./schedule.ts";
import type { Locked } from "./turn.ts";

const DAY_MS = 86_400_000;

/** Logs an attempt at `url`, and settles what follows. It gives the seconds until the next, if there is to be one. */
export async function recordAttempt(
  transaction: JobTransaction,
  { endpoint, delivery }: Locked,
  attempt: WebhookAttempt,
  url: string,
): Promise<number | undefined> {
  const isTest = delivery.event === TEST_EVENT;
  // What a former URL answered says nothing of the present one.
  const { status } =
    endpoint.url === url && endpoint.status === "active"
      ? await judge(transaction, endpoint, attempt, isTest)
      : endpoint;
  const attempts = [...delivery.attempts, attempt].slice(-KEPT_ATTEMPTS);
  if (attempt.error === null) return finish(transaction, delivery, { attempts, status: "delivered" });

  const failures = delivery.failures + 1;
  const delaySeconds = isTest ? undefined : pauseAfter(failures);
  if (status === "disabled" || delaySeconds === undefined) {
    const stopped_reason = status === "disabled" ? WAS_DISABLED : null;
    return finish(transaction, delivery, { attempts, failures, status: "failed", stopped_reason });
  }
  const next_attempt_at = new Date(Date.now() + delaySeconds * 1000).toISOString();
  await deliveryRows.update(transaction, delivery.id, {
    attempts,
    failures,
    status: "retrying",
    next_attempt_at,
  });
  return delaySeconds;
}

/** Fails a delivery without an attempt. */
export function stop(transaction: JobTransaction, delivery: Delivery, reason: string): Promise<void> {
  return finish(transaction, delivery, { status: "failed", stopped_reason: reason });
}

async function judge(
  transaction: JobTransaction,
  endpoint: Endpoint,
  { at, error, http_status }: WebhookAttempt,
  isTest: boolean,
): Promise<Endpoint> {
  const { id, failing_since } = endpoint;
  if (error === null)
    return failing_since === null ? endpoint : endpointRows.update(transaction, id, { failing_since: null });
  if (http_status === 410) return disable(transaction, id, "It answered 410 Gone.");
  // A test is tried once, so its failure would start a count that no retry could end.
  if (isTest) return endpoint;
  if (failing_since === null) return endpointRows.update(transaction, id, { failing_since: at });
  if (Date.parse(at) - Date.parse(failing_since) < MOST_FAILING_DAYS * DAY_MS) return endpoint;
  return disable(transaction, id, `Every attempt failed for ${MOST_FAILING_DAYS} days.`);
}

async function finish(
  transaction: JobTransaction,
  delivery: Delivery,
  changes: Partial<Delivery>,
): Promise<undefined> {
  await deliveryRows.update(transaction, delivery.id, changes);
  await trimLog(transaction, delivery.webhook_id);
}

async function trimLog({ db }: JobTransaction, endpointId: string): Promise<void> {
  const isFinished = and(
    eq(deliveries.webhook_id, endpointId),
    inArray(deliveries.status, ["delivered", "failed"]),
  );
  const newestToGo = db
    .select({ id: deliveries.id })
    .from(deliveries)
    .where(isFinished)
    .orderBy(desc(deliveries.id))
    .offset(KEPT_DELIVERIES)
    .limit(1);
  await db.delete(deliveries).where(and(isFinished, lte(deliveries.id, newestToGo)));
}
