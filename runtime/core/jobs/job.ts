import type { Blobs } from "../../blobs/blobs.ts";
import type { Catalog } from "../../contract/catalog.ts";
import type { Run } from "../../identity/caller.ts";
import type { Delegation } from "../../identity/delegated.ts";
import type { EmittingTransaction, JobOptions } from "../../jobs/enqueue.ts";
import type { Logger } from "../../log/logger.ts";
import type { ReadDb } from "../../storage/drizzle.ts";
import type { Reader } from "../../storage/statement.ts";
import type { Facilities } from "../handler.ts";
import type { Delegate, Rights } from "./delegate.ts";

/** Background work in one workspace. It runs at least once, so it must be safe to repeat. */
export interface Job<Data = never, Context = JobContext> extends JobOptions {
  /** `data` is stored outside the workspace's tables, so it holds ids and nothing more. */
  run(data: Data, ctx: Context): Promise<void>;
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
  /**
   * For a long job that can go on from what it has committed. It gives true if all of the job's slots are taken. The job
   * must then return, and is started again in its workspace's next turn, ahead of that workspace's newer jobs.
   */
  yieldSlot(): boolean;
  /** Adds one to the job's `counter`. An outcome that it does not declare is ignored. */
  count(outcome: string): void;
  /** For an agent's run. It throws a `ToolError` if the run's starter could no longer call at all. */
  actFor(starter: Delegation, run: Run): Promise<Delegate>;
  /** For work that a call set going. Ask outside `transaction`. It throws as `actFor` does. */
  rightsOf(starter: Delegation): Promise<Rights>;
  transaction<Value>(work: (transaction: EmittingTransaction) => Promise<Value>): Promise<Value>;
}
