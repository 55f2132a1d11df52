// A test server has no worker. Jobs run here, one at a time and for one workspace, so tests can share a server.
import { jobsOf } from "../core/jobs/all.ts";
import { runAttempt } from "../core/jobs/worker.ts";
import type { Services } from "../core/services.ts";
import type { JobHandle } from "../jobs/enqueue.ts";
import type { Attempt } from "../jobs/queue.ts";
import { nextTime, type ScheduledRun } from "../jobs/schedule.ts";
import { namedRow, query, type Result } from "../storage/driver.ts";

const MOST_JOBS = 10_000;
const IS_WAITING = "data->>'workspaceId' = $1 and state < 'active'";
const ADVANCE = `update svc_jobs.job set start_after = start_after - make_interval(secs => $2) where ${IS_WAITING}`;

// A job that has failed is due at once, since the pause before a retry is random.
const CLAIM_NEXT = `update svc_jobs.job
  set state = 'active', retry_count = retry_count + (started_on is not null)::int, started_on = now()
  where id = (
    select id from svc_jobs.job
    where ${IS_WAITING} and (state = 'retry' or start_after <= now()) and name = coalesce($2, name) and data @> $3
    order by start_after, name, ctid limit 1)
  returning id, name, data->>'workspaceId' as "workspaceId", data->'data' as data, data->'author' as author,
    retry_count as "retryCount", retry_count >= retry_limit as "isLast", singleton_key as "singletonKey"`;

export interface JobSelection {
  /** Run only the jobs of this name. */
  name?: string;
  /** First bring every waiting job this much nearer. The clock that handlers read does not move. */
  advanceSeconds?: number;
}

/** Runs due jobs, and those that they queue, and gives their names in order. `data` picks jobs by part of their data. */
export async function runJobs(
  services: Services,
  workspaceId: string,
  { name, advanceSeconds = 0 }: JobSelection = {},
  data?: object,
): Promise<string[]> {
  const { driver } = services.database;
  const jobs = new Map(jobsOf(services.catalog).map((job) => [job.name, job]));
  if (name !== undefined && !jobs.has(name)) throw new Error(`No job is named ${name}.`);
  if (!(Number.isFinite(advanceSeconds) && advanceSeconds >= 0))
    throw new Error("advanceSeconds must be a number from 0 up.");
  if (advanceSeconds > 0) await driver.batch([query(ADVANCE, workspaceId, String(advanceSeconds))]);

  const claim = query(CLAIM_NEXT, workspaceId, name ?? null, JSON.stringify({ data }));
  for (const ran: string[] = []; ran.length < MOST_JOBS; ) {
    const [claimed] = (await driver.batch([claim])) as [Result];
    const attempt = claimed.rows[0] && (namedRow(claimed.rows[0], claimed) as unknown as Attempt);
    const job = attempt && jobs.get(attempt.name);
    if (!job) return ran;
    // An attempt that turns out to be a duplicate is dropped without running.
    const run: typeof job.run = (data, ctx) => {
      ran.push(job.name);
      return job.run(data, ctx);
    };
    const failure = await runAttempt(services, { ...job, run }, attempt, new AbortController().signal);
    if (failure) throw new Error(`The job ${job.name} failed: ${failure.error}`, { cause: failure.error });
  }
  throw new Error(`${MOST_JOBS} jobs have run, and more are due. Does one queue itself without a delay?`);
}

/** Queues a scheduled job as its schedule would at `dueAt`, and runs it. What it queues in turn is left waiting. */
export async function runSchedule(
  services: Services,
  workspaceId: string,
  name: string,
  dueAt?: Date,
): Promise<void> {
  const job = jobsOf(services.catalog).find((job) => job.name === name && job.schedule);
  if (!job) throw new Error(`No job with a schedule is named ${name}.`);
  const run: ScheduledRun = { dueAt: (dueAt ?? (nextTime(job, new Date()) as Date)).toISOString() };
  await services.database.transaction(workspaceId, async (transaction) =>
    services.queue.enqueuer(transaction, workspaceId)(job as JobHandle<ScheduledRun>, run, { key: name }),
  );
  await runJobs(services, workspaceId, { name });
}
