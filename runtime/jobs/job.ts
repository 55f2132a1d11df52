import type { Blobs } from "../blobs/blobs.ts";
import type { CardGuard } from "../cards/guards.ts";
import type { Card } from "../cards/tables.ts";
import type { Catalog } from "../core/catalog.ts";
import type { Facilities } from "../core/handler.ts";
import type { Run } from "../identity/caller.ts";
import type { Delegation } from "../identity/delegated.ts";
import type { Logger } from "../log.ts";
import type { JobCounter } from "../metrics/meter.ts";
import type { Secrets } from "../secrets.ts";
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
export type AfterRestore = (transaction: EmittingTransaction, restore: { newKey?: NewKey }) => Promise<void>;

/** Present in a restore with `--new-key`, after which nothing that the old key encrypted can be read. */
export interface NewKey {
  /** Encrypts and signs with the new key. */
  secrets: Secrets;
  /** Tells the operator of one thing that its owner must set again. */
  reportEnded(kind: string, ended: Credential): void;
}

export interface Credential {
  id: string;
  /** One line by which the operator recognises it. It holds no secret. */
  description: string;
}

/** Something that lets data or actions in or out, and that may have been withdrawn after the backup was made. */
export interface CredentialKind {
  /** One word, such as `webhook`, which `svc admin revoke --kind` takes. */
  kind: string;
  /** Those in force in the workspace, for `svc admin resume` to show. */
  list(transaction: JobTransaction): Promise<RevocableCredential[]>;
}

export interface RevocableCredential extends Credential {
  /** The call that ends it. The tool must have the `operator` door. */
  revokedBy: { tool: string; input: Record<string, unknown> };
}

/** What a module's `jobs/index.ts` exports. */
export interface Background {
  jobs?: Job<never>[];
  subscribers?: Subscriber[];
  cardWatchers?: CardWatcher[];
  cardGuards?: CardGuard[];
  afterRestore?: (AfterRestore | CredentialKind)[];
}
