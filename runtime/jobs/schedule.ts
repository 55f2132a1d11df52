// pg-boss has schedules too, but they send one job for the installation, and skip a time that passes while no worker runs.

import { Cron } from "croner";
import { NIL as BEFORE_ANY_ID } from "uuid";
import { Failure } from "../errors/failure.ts";
import { FIND_SUSPENSION } from "../identity/suspension.ts";
import { type Database, inTransaction } from "../storage/database.ts";
import { query } from "../storage/driver.ts";
import type { JobHandle, JobOptions } from "./enqueue.ts";
import type { JobQueue } from "./queue.ts";

/** The `data` of a scheduled job. */
export interface ScheduledRun {
  /** The time in the schedule that this run is for, in ISO 8601. */
  dueAt: string;
}

/** How far a schedule has got. It is kept in `svc_installation`, and only ever changed by compare-and-swap. */
interface Progress {
  expression: string;
  /** No time up to this one is due any more. */
  through: string;
  /** While the runs for `through` are being queued: the last workspace that has its run. */
  after?: string;
}

export const WORKSPACES_A_BATCH = 500;

const READ = `select now(), (select value from svc_installation where name = $1) where not exists (${FIND_SUSPENSION.text})`;
const SWAP = `insert into svc_installation as fact (name, value) values ($1, $3)
  on conflict (name) do update set value = $3 where fact.value = $2 returning 1`;
const NEXT_BATCH = `select id from svc_workspaces where id > $1 and created_at <= $2 order by id limit ${WORKSPACES_A_BATCH}`;
const BEGIN = [
  query("begin"),
  query("select set_config('idle_in_transaction_session_timeout', '30s', true)"),
];

// By default Croner lets daylight saving skip or repeat a time that is one of a list, as in `0 1,13 * * *`.
const cronOf = ({ schedule = "", timeZone = "UTC" }: JobOptions) =>
  new Cron(schedule, { timezone: timeZone, mode: "5-part", fixedTimeRule: "no-wildcard" });

export const nextTime = (job: JobOptions, after: Date): Date | null => cronOf(job).nextRun(after);

export function checkSchedule(job: JobOptions): void {
  // pg-boss would refuse the job only when its time came, and no caller would hear of that.
  const lease = job.leaseSeconds ?? job.timeoutSeconds;
  if (!(lease >= 1 && lease < 86_400))
    throw new Failure(`The job ${job.name} needs a timeoutSeconds or a leaseSeconds from 1 to 86399.`);
  try {
    new Intl.DateTimeFormat("en", { timeZone: job.timeZone });
    // Croner would also take a date, for a single run.
    if (!cronOf(job).getPattern()) throw new Error('It needs five fields, such as "0 8 * * 1".');
    if (!nextTime(job, new Date())) throw new Error("It has no time that ever comes.");
  } catch (error) {
    throw new Failure(
      `The job ${job.name} has a bad schedule, "${job.schedule}". ${(error as Error).message}`,
    );
  }
}

/** The last time in the schedule that is after `since` and not after `now`, if there is one. */
export function lastDueTime(job: JobOptions, since: Date, now: Date): string | undefined {
  const first = nextTime(job, since);
  if (!first || first > now) return undefined;
  // The search backwards misses a time that daylight saving has moved.
  const [last] = cronOf(job).previousRuns(1, new Date(now.getTime() + 1));
  return (last && last > first && last <= now ? last : first).toISOString();
}

/**
 * Gives a function that queues the job for every workspace if a time in its schedule has passed. Any number of
 * servers may call theirs at once: each batch of workspaces commits together with the progress that records it.
 */
export function scheduler({ database, queue }: { database: Database; queue: JobQueue }, job: JobOptions) {
  const name = `schedule:${job.name}`;
  const expression = `${job.schedule} ${job.timeZone ?? "UTC"}`;
  // Only a server that has just started takes another expression for a change, or two releases would reset each other.
  let isStarting = true;

  async function step(): Promise<boolean> {
    const [row] = (await database.acrossWorkspaces.run(query(READ, name))).rows as [string, string | null][];
    if (!row) return false;
    const [now, stored] = row;
    const progress: Progress | null = JSON.parse(stored ?? "null");
    const advance = (next: Omit<Progress, "expression">, workspaceIds: string[] = []) =>
      inTransaction(database.driver, BEGIN, async (transaction) => {
        const swap = query(SWAP, name, stored, JSON.stringify({ expression, ...next }));
        if ((await transaction.run(swap)).rows.length === 0) return false;
        for (const id of workspaceIds)
          queue.enqueuer(transaction, id)(
            job as JobHandle<ScheduledRun>,
            { dueAt: next.through },
            { key: name },
          );
        return true;
      });

    if (progress?.after) {
      const { through, after } = progress;
      const ids = (
        await database.acrossWorkspaces.run(query(NEXT_BATCH, after, through))
      ).rows.flat() as string[];
      return advance({ through, after: ids[WORKSPACES_A_BATCH - 1] }, ids);
    }
    if (!progress || (isStarting && progress.expression !== expression)) return advance({ through: now });
    isStarting = false;
    const through = lastDueTime(job, new Date(progress.through), new Date(now));
    return through !== undefined && advance({ through, after: BEFORE_ANY_ID });
  }

  return async (stopping?: AbortSignal): Promise<void> => {
    while (!stopping?.aborted && (await step()));
  };
}
