import { type JobContext, type JobTransaction, ToolError } from "svc";
import type { Delegate, EmittingTransaction } from "svc/internal";
import type { StepData } from "../jobs/step-job.ts";
import { lockRun } from "../lifecycle.ts";
import type { RunRow } from "../rows.ts";

/** The run has ended or passed to another job, so this job has nothing more to do. */
export class Superseded extends ToolError {
  constructor() {
    super("STATE_CONFLICT", "The run has ended or moved on.");
  }
}

export const isCurrent = (run: RunRow, { job_number }: Pick<StepData, "job_number">) =>
  run.finished_at === null && run.job_number === job_number;

/** One job's turn at a run. */
export class Turn {
  readonly ctx: JobContext;
  /** As this job last read it. */
  run: RunRow;

  constructor(ctx: JobContext, run: RunRow) {
    this.ctx = ctx;
    this.run = run;
  }

  /** Read afresh for each use, so that a change of rights holds from the very next call. */
  delegate(): Promise<Delegate> {
    const { id, origin_id, scopes } = this.run;
    return this.ctx.actFor(this.run, { id, originId: origin_id, scopes });
  }

  /** Locks the session and gives the run, unless it is no longer this job's. */
  async claim(transaction: JobTransaction): Promise<RunRow> {
    const run = await lockRun(transaction, this.run);
    if (!isCurrent(run, this.run)) throw new Superseded();
    this.run = run;
    return run;
  }

  change<Value>(work: (transaction: EmittingTransaction, run: RunRow) => Promise<Value>): Promise<Value> {
    return this.ctx.transaction(async (transaction) => work(transaction, await this.claim(transaction)));
  }
}
