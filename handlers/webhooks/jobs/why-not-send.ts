import type { JobContext, JobTransaction } from "svc";
import { receivingRule } from "../access.ts";
import { WAS_DISABLED } from "../disable.ts";
import type { Locked } from "./turn.ts";

/** Asked before every attempt, since a retry may come a day after its event. */
export async function whyNotSend(ctx: JobContext, { db }: JobTransaction, { endpoint, delivery }: Locked) {
  if (endpoint.status === "disabled") return WAS_DISABLED;
  // If this one crashed too, the delivery would hold its slot for good.
  if (ctx.isLastAttempt) return "The server failed to send it. Its log has the cause.";
  const mayReceive = await receivingRule({ db, catalog: ctx.catalog }, [endpoint]);
  return mayReceive(endpoint, delivery.event)
    ? undefined
    : "The endpoint's member has no access to this event.";
}
