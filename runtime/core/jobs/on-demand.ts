// For tests, on a server that has no worker.
import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "../../errors/failure.ts";
import type { JobHandle } from "../../jobs/enqueue.ts";
import type { ScheduledRun } from "../../jobs/schedule.ts";
import type { Services } from "../services.ts";
import { jobsOf } from "./all.ts";
import { runAttempt, WAKE_DELAY_MS } from "./worker.ts";

/** Runs the due jobs one by one, and those that they queue, until none is due. It throws what a job throws. */
export async function runDueJobs(services: Services): Promise<void> {
  for (let hasRun = true; hasRun; ) {
    hasRun = false;
    await sleep(WAKE_DELAY_MS);
    const due = await services.queue.withDueJobs();
    for (const job of jobsOf(services.catalog).filter(({ name }) => due.includes(name))) {
      for (const attempt of await services.queue.fetch(job.name, 1)) {
        hasRun = true;
        const failure = await runAttempt(services, job, attempt, new AbortController().signal);
        if (failure) throw failure.error;
      }
    }
  }
}

/** Queues a scheduled job for one workspace, as if its schedule had come to `dueAt`. */
export async function fireSchedule(
  services: Services,
  name: string,
  workspaceId: string,
  dueAt = new Date(),
) {
  const job = jobsOf(services.catalog).find((job) => job.name === name && job.schedule);
  if (!job) throw new Failure(`No job with a schedule is named ${name}.`);
  await services.database.transaction(workspaceId, async (transaction) =>
    services.queue.enqueuer(transaction, workspaceId)(job as JobHandle<ScheduledRun>, {
      dueAt: dueAt.toISOString(),
    }),
  );
}
