import { setTimeout as sleep } from "node:timers/promises";
import { jobsOf } from "../../../runtime/core/jobs/all.ts";
import { runAttempt } from "../../../runtime/core/jobs/worker.ts";
import { catalog } from "../../support/projects.ts";

/** A job that notes its runs. `during` is called inside each. */
export function recordingJob(name, options = {}) {
  const job = {
    name,
    timeoutSeconds: 30,
    concurrency: 4,
    runs: [],
    during: undefined,
    async run(data, { workspaceId }) {
      job.runs.push({ workspaceId, data });
      await job.during?.();
    },
    /** The data of each run in a workspace. */
    runsIn: ({ id }) => job.runs.filter(({ workspaceId }) => workspaceId === id).map(({ data }) => data),
    ...options,
  };
  return job;
}

/** The tests' catalog with these jobs in place of its modules'. */
export const catalogWith = (...jobs) => ({ ...catalog, contributions: [{ jobs }] });

/** Fetches and runs jobs as a worker would, one by one, until none is due. It throws what a job throws. */
export async function runDueJobs(services) {
  for (;;) {
    // A job is due only once the database's clock has moved on.
    await sleep(2);
    const due = await services.queue.withDueJobs();
    const job = jobsOf(services.catalog).find(({ name }) => due.includes(name));
    if (!job) return;
    const [attempt] = await services.queue.fetch(job.name, 1);
    const failure = await runAttempt(services, job, attempt, new AbortController().signal);
    if (failure) throw failure.error;
  }
}
