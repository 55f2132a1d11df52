import type { AfterRestore, Job } from "svc";
import type { CardWatcher, SwitchedOn } from "svc/internal";
import { cancelRuns, lockRun, review } from "../lifecycle.ts";
import { runRows } from "../rows.ts";
import { STEP_JOB, type StepData } from "./step-job.ts";

const wakeRun: CardWatcher = async ({ run_id }, transaction) => {
  if (run_id !== null)
    await review(transaction, await lockRun(transaction, await runRows.get(transaction, run_id)));
};

/** Loaded on first use, with the model's SDK. */
const step: Job<StepData> = {
  ...STEP_JOB,
  run: async (data, ctx) => (await import("../loop/step.ts")).takeStep(data, ctx),
};

/** A run that went on from the backup's step could send again what an envelope or a standing approval covers. */
const endRuns: AfterRestore = (transaction) =>
  cancelRuns(transaction, "It was under way in the backup that was restored, and may have done more since.");

/** Nothing told a run of its cards meanwhile, nor that its key was revoked or its member deactivated. */
const endInterruptedRuns: SwitchedOn = {
  module: "agent",
  async run(transaction, { offDuring }) {
    // A command interrupts no run. If it revoked a run's key, the run's next step fails for that reason.
    if (offDuring === "command") return;
    await cancelRuns(transaction, "It was under way when the agent module was switched off.");
  },
};

export const jobs = [step];
export const cardWatchers = [wakeRun];
export const afterRestore = [endRuns];
export const onSwitchedOn = [endInterruptedRuns];
