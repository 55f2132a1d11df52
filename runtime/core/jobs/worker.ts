import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Attempt } from "../../jobs/queue.ts";
import { scheduler } from "../../jobs/schedule.ts";
import { analyseEmbedded } from "../../storage/vacuum.ts";
import type { Services } from "../services.ts";
import { type AnyJob, jobsOf } from "./all.ts";
import { jobContext } from "./context.ts";
import { sweepIfDue } from "./sweep.ts";
import { StaleAttemptError } from "./transaction.ts";

const POLL_MS = 1000;
const RECOVER_MS = 5000;
const SCHEDULE_MS = 5000;
const SWEEP_MS = 60_000;
const ANALYSE_MS = 15_000;
const DRAIN_MS = 10_000;
/** A job is due only once the database's clock has passed its start, and that clock may count whole milliseconds. */
const WAKE_DELAY_MS = 2;

/** Runs the queued jobs until `stop`. Each attempt takes one slot, so a slow one holds up no other. */
export function startWorker(services: Services, jobs = jobsOf(services.catalog)): { stop(): Promise<void> } {
  const { database, queue, log } = services;
  // A job that cannot record what it did would only use up its attempts. Each poll looks at the disk again.
  const isPaused = () => database.driver.disk?.isFull;
  const stopping = new AbortController();
  const abandoning = new AbortController();
  setMaxListeners(0, abandoning.signal);
  const running = new Set<Promise<unknown>>();
  const track = (work: Promise<unknown>) => {
    const tracked = work
      .catch((err) => log.error({ err }, "job queue failed"))
      .finally(() => running.delete(tracked));
    running.add(tracked);
  };

  /** Gives the function that wakes the job's consumer, which fetches attempts until its slots are full. */
  function consumer(job: AnyJob): () => void {
    const { name, concurrency, workspaceConcurrency = concurrency } = job;
    const busy = new Set<Attempt>();
    let isFetching = false;
    let isWanted = false;
    async function fill(): Promise<void> {
      isFetching = true;
      try {
        while (isWanted && busy.size < concurrency && !stopping.signal.aborted && !isPaused()) {
          isWanted = false;
          const workspaceIds = Array.from(busy, ({ workspaceId }) => workspaceId);
          const free = concurrency - busy.size;
          for (const attempt of await queue.fetch(name, free, workspaceIds, workspaceConcurrency)) {
            busy.add(attempt);
            track(
              runAttempt(services, job, attempt, abandoning.signal, () => busy.size >= concurrency).finally(
                () => {
                  busy.delete(attempt);
                  wake();
                },
              ),
            );
          }
        }
      } finally {
        isFetching = false;
      }
    }
    function wake(): void {
      isWanted = true;
      if (!isFetching) track(fill());
    }
    return wake;
  }

  const consumers = new Map(jobs.map((job) => [job.name, consumer(job)]));
  /** A periodic task that waits, such as for a lock, must not take another connection each time that it is due. */
  function oneAtATime(task: () => Promise<unknown>): () => void {
    let isRunning = false;
    return () => {
      if (isRunning) return;
      isRunning = true;
      track(
        task().finally(() => {
          isRunning = false;
        }),
      );
    };
  }
  const poll = oneAtATime(async () => (await queue.withDueJobs()).map((name) => consumers.get(name)?.()));
  const recover = oneAtATime(async () => isPaused() || queue.recover());
  const analyse = oneAtATime(async () => isPaused() || analyseEmbedded(database.driver, stopping.signal));
  const schedules = jobs
    .filter(({ schedule }) => schedule)
    .map((job) => scheduler(services, job))
    .map((queueIfDue) => oneAtATime(async () => isPaused() || queueIfDue(stopping.signal)));
  queue.onEnqueued = (name) => setTimeout(() => consumers.get(name)?.(), WAKE_DELAY_MS);
  const timers = [
    setInterval(poll, POLL_MS),
    setInterval(recover, RECOVER_MS),
    ...schedules.map((check) => setInterval(check, SCHEDULE_MS)),
    setInterval(() => isPaused() || track(sweepIfDue(services, stopping.signal)), SWEEP_MS),
    ...(database.driver.isConcurrent ? [] : [setInterval(analyse, ANALYSE_MS)]),
  ];
  for (const task of [poll, ...schedules]) task();

  return {
    async stop() {
      stopping.abort();
      timers.forEach(clearInterval);
      const drained = async () => {
        while (running.size > 0) await Promise.all(running);
      };
      await Promise.race([drained(), sleep(DRAIN_MS, undefined, { ref: false })]);
      abandoning.abort();
      await Promise.race([drained(), sleep(1000, undefined, { ref: false })]);
    },
  };
}

/** What the job throws is logged, and also returned. The job is then retried. */
export async function runAttempt(
  services: Services,
  job: AnyJob,
  attempt: Attempt,
  abandoned: AbortSignal,
  areSlotsFull = () => false,
): Promise<{ error: unknown } | undefined> {
  if (!(await services.queue.dropDuplicates(attempt))) return undefined;
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, job.timeoutSeconds * 1000);
  abandoned.addEventListener("abort", abort);
  // A renewal that fails lets the lease lapse, and the attempt's transactions find that out.
  const renew = async () =>
    controller.signal.aborted || (await services.queue.renew(attempt).catch(() => true)) || abort();
  const heartbeat = job.leaseSeconds ? setInterval(renew, (job.leaseSeconds * 1000) / 4) : undefined;
  let hasYielded = false;
  const context = jobContext(services, attempt, controller.signal, () => {
    hasYielded ||= areSlotsFull();
    return hasYielded;
  });
  const started = performance.now();
  let failure: { error: unknown } | undefined;
  try {
    await job.run(attempt.data as never, context);
  } catch (err) {
    failure = { error: err };
    context.log.error({ err, is_last_attempt: attempt.isLast }, "job failed");
  } finally {
    clearTimeout(timer);
    clearInterval(heartbeat);
    abandoned.removeEventListener("abort", abort);
  }
  const outcome = !failure ? "ok" : attempt.isLast ? "gave_up" : "failed";
  services.meter?.countAttempt(job.name, outcome, (performance.now() - started) / 1000);
  await context
    .transaction(({ session }) =>
      hasYielded && !failure
        ? services.queue.putBack(session, attempt)
        : services.queue.finish(session, attempt, !failure),
    )
    .catch((error) => {
      if (!(error instanceof StaleAttemptError)) throw error;
    });
  return failure;
}
