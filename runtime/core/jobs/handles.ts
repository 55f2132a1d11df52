// The runtime's own jobs, without their code, so that a call can queue one without importing all that it runs.
import type { JobHandle } from "../../jobs/enqueue.ts";

type Handle = JobHandle<{ id: string }>;

export const DISPATCH_EVENT: Handle = { name: "svc.dispatch_event", timeoutSeconds: 15, concurrency: 2 };

export const EXECUTE_CARD: Handle = {
  name: "svc.execute_card",
  timeoutSeconds: 300,
  leaseSeconds: 45,
  concurrency: 10,
  workspaceConcurrency: 8,
  counter: {
    name: "card_executions",
    help: "Approved cards that were carried out, or that failed.",
    outcomes: ["executed", "failed", "outcome_unknown"],
  },
};

export const EXPIRE_CARD: Handle = { name: "svc.expire_card", timeoutSeconds: 15, concurrency: 1 };
