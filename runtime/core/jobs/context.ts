import { Blobs } from "../../blobs/blobs.ts";
import type { Attempt } from "../../jobs/queue.ts";
import type { Isolation } from "../../storage/database.ts";
import { drizzleOver } from "../../storage/drizzle.ts";
import type { Facilities } from "../handler.ts";
import type { Services } from "../services.ts";
import { delegateFor, rightsOf } from "./delegate.ts";
import type { JobContext } from "./job.ts";
import { jobTransaction, type RuntimeTransaction, StaleAttemptError } from "./transaction.ts";

/** The context of the runtime's own jobs, which also reach the services. */
export interface RuntimeJobContext extends JobContext, Facilities {
  readonly services: Services;
  transaction<Value>(
    work: (transaction: RuntimeTransaction) => Promise<Value>,
    isolation?: Isolation,
  ): Promise<Value>;
}

export function jobContext(
  services: Services,
  attempt: Attempt,
  signal: AbortSignal,
  yieldSlot: () => boolean,
): RuntimeJobContext {
  const { database, queue, catalog, log, secrets, sendMail, settings } = services;
  const { workspaceId } = attempt;
  const session = database.reading(workspaceId);
  return {
    secrets,
    sendMail,
    settings,
    services,
    catalog,
    workspaceId,
    session,
    signal,
    yieldSlot,
    count: (outcome) => services.meter?.countOutcome(attempt.name, outcome),
    actFor: (starter, run) => delegateFor(services, workspaceId, starter, run),
    rightsOf: (starter) => rightsOf(services, workspaceId, starter),
    blobs: new Blobs(services, workspaceId),
    db: drizzleOver(session),
    log: log.child({ job: attempt.name, job_id: attempt.id }),
    isLastAttempt: attempt.isLast,
    transaction: (work, isolation) =>
      database.transaction(
        workspaceId,
        async (transaction) => {
          if (!(await queue.holds(transaction, attempt)))
            throw new StaleAttemptError("The job has passed to another attempt.");
          if (attempt.author) transaction.setAuthor(attempt.author);
          return work(jobTransaction(services, transaction, workspaceId));
        },
        isolation,
      ),
  };
}
