import type { WriteDb } from "../storage/drizzle.ts";
import type { Writer } from "../storage/statement.ts";

/** A counter that a job keeps. It has one label, `outcome`, whose values are all declared, so it cannot grow. */
export interface JobCounter {
  /** `webhook_attempts` is served as `svc_webhook_attempts_total`. */
  name: string;
  help: string;
  outcomes: readonly string[];
}

export interface JobOptions {
  /** Such as `webhooks.deliver`. It is stored with each queued job, so it must not change. */
  name: string;
  /** After this long an attempt counts as dead: its transactions are refused, and the job runs again. */
  timeoutSeconds: number;
  /** For a long job: how soon a dead server's attempt counts as dead. A live one renews it until the time-out. */
  leaseSeconds?: number;
  /** How many run at once on one server. */
  concurrency: number;
  /**
   * How many of those one workspace may have. It is all of them by default, and workspaces take turns as slots come
   * free. Give a long job fewer, so that another workspace need not wait for one to end.
   */
  workspaceConcurrency?: number;
  /** A metric of its own, which `ctx.count` adds to. */
  counter?: JobCounter;
  /** A cron expression of five fields. At each of its times the job is queued for every workspace, with a `ScheduledRun`. */
  schedule?: string;
  /** The schedule's time zone, such as `Europe/London`. It is UTC by default. */
  timeZone?: string;
}

/** A job without its code. Code that the job itself imports can queue it by this, with no import cycle. */
export interface JobHandle<Data> extends JobOptions {
  run?(data: Data, ctx: never): Promise<void>;
}

interface EnqueueOptions {
  delaySeconds?: number;
  /** The job is dropped if an earlier one of its name, workspace and key has yet to start. */
  key?: string;
}

/** The job is queued if the transaction commits, and not otherwise. */
export type Enqueue = <Data>(job: JobHandle<Data>, data: Data, options?: EnqueueOptions) => void;

export interface JobTransaction extends Writer {
  readonly db: WriteDb;
  readonly enqueue: Enqueue;
}

export interface EmittingTransaction extends JobTransaction {
  /** Puts one of the catalog's events in the outbox. */
  readonly emit: (event: string, data: Record<string, unknown>) => void;
}
