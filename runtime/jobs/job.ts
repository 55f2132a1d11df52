import type { Blobs } from "../blobs/blobs.ts";
import type { CardGuard } from "../cards/guards.ts";
import type { Card } from "../cards/tables.ts";
import type { Catalog } from "../core/catalog.ts";
import type { Facilities } from "../core/handler.ts";
import type { Run } from "../identity/caller.ts";
import type { Delegation } from "../identity/delegated.ts";
import type { Logger } from "../log.ts";
import type { JobCounter } from "../metrics/meter.ts";
import type { ReadDb, WriteDb } from "../storage/drizzle.ts";
import type { Reader, Writer } from "../storage/statement.ts";
import type { Delegate, Rights } from "./delegate.ts";

/** Background work in one workspace. It runs at least once, so it must be safe to repeat. */
export interface Job<Data = never, Context = JobContext> {
  /** Such as `webhooks.deliver`. It is stored with each queued job, so it must not change. */
  name: string;
  /** After this long an attempt counts as dead: its transactions are refused, and the job runs again. */
  timeoutSeconds: number;
  /** For a long job: how soon a dead server's attempt counts as dead. A live one renews it until the time-out. */
  leaseSeconds?: number;
  /** How many run at once on one server. */
  concurrency: number;
  /** A metric of its own, which `ctx.count` adds to. */
  counter?: JobCounter;
  /** `data` is stored outside the workspace's tables, so it holds ids and nothing more. */
  run(data: Data, ctx: Context): Promise<void>;
}

/** All that queueing a job takes. A job whose own code queues it declares this apart, which avoids an import cycle. */
export type JobHandle<Data> = Omit<Job, "run"> & Partial<Pick<Job<Data, never>, "run">>;

/** The job is queued if the transaction commits, and not otherwise. */
export type Enqueue = <Data>(job: JobHandle<Data>, data: Data, options?: { delaySeconds?: number }) => void;

export interface JobTransaction extends Writer {
  readonly db: WriteDb;
  readonly enqueue: Enqueue;
}

export interface EmittingTransaction extends JobTransaction {
  /** Puts one of the catalog's events in the outbox. */
  readonly emit: (event: string, data: Record<string, unknown>) => void;
}

export interface JobContext extends Reader, Facilities {
  /** For reading the job's workspace. Inside `transaction`, use that one's instead. */
  readonly db: ReadDb;
  readonly workspaceId: string;
  readonly catalog: Catalog;
  /** Use it outside `transaction`. */
  readonly blobs: Blobs;
  readonly log: Logger;
  /** Aborts when the attempt's time is up, or the server stops. */
  readonly signal: AbortSignal;
  /** If this attempt throws, there will be no other. */
  readonly isLastAttempt: boolean;
  /** Adds one to the job's `counter`. An outcome that it does not declare is ignored. */
  count(outcome: string): void;
  /** For an agent's run. It throws a `ToolError` if the run's starter could no longer call at all. */
  actFor(starter: Delegation, run: Run): Promise<Delegate>;
  /** For work that a call set going. Ask outside `transaction`. It throws as `actFor` does. */
  rightsOf(starter: Delegation): Promise<Rights>;
  transaction<Value>(work: (transaction: EmittingTransaction) => Promise<Value>): Promise<Value>;
}

export interface StoredEvent {
  id: string;
  name: string;
  data: Record<string, unknown>;
  at: string;
}

/** Hears of every event once, in the transaction that marks the event as dispatched. It should only write and enqueue. */
export type Subscriber = (event: StoredEvent, transaction: JobTransaction) => Promise<void>;

/** Hears, at least once, that a card which a run filed has reached its last state. */
export type CardWatcher = (card: Card, transaction: EmittingTransaction) => Promise<void>;

/**
 * Runs for each workspace of a restored backup, before any job does. It ends work that may have gone on after the
 * backup was made, and must not be done twice.
 */
export type AfterRestore = (transaction: EmittingTransaction) => Promise<void>;

/** What a module's `jobs/index.ts` exports. */
export interface Background {
  jobs?: Job<never>[];
  subscribers?: Subscriber[];
  cardWatchers?: CardWatcher[];
  cardGuards?: CardGuard[];
  afterRestore?: AfterRestore[];
}
