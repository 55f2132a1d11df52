import { type JobContext, ToolError } from "svc";
import type { StepData } from "../jobs/step-job.ts";
import { admitGuidance } from "../journal.ts";
import {
  cancelled,
  type Ending,
  endRun,
  isAnotherAtWork,
  outstanding,
  queueStep,
  setStatus,
  suspend,
  waitFor,
} from "../lifecycle.ts";
import { ceilingOf, exhaustedBudget } from "../limits.ts";
import { QuotaExhausted } from "../model/failures.ts";
import { ancestorsOf, hasStarted, runRows } from "../rows.ts";
import { configuredModel } from "../settings.ts";
import { makeCalls } from "./calls.ts";
import { readDoctrine } from "./doctrine.ts";
import { settleEnvelope } from "./envelope.ts";
import { collectOutcomes } from "./outcomes.ts";
import { think } from "./think.ts";
import { isCurrent, Superseded, Turn } from "./turn.ts";

const UNREAD = "So it could not read your guidance, and its cards still wait for an owner.";
const NO_MODEL =
  "No model is set. The operator must set SVC_MODEL and SVC_MODEL_URL, and SVC_MODEL_PROVIDER and SVC_MODEL_KEY as needed.";

/**
 * Makes the calls that the model last asked for, then asks it once more. Each part stores what it did before the next
 * begins, so a job that dies anywhere can start again from the top.
 */
export async function takeStep(data: StepData, ctx: JobContext): Promise<void> {
  const run = await runRows.get(ctx, data.id);
  if (!isCurrent(run, data)) return;
  const turn = new Turn(ctx, run);
  try {
    await advance(turn).catch((error) => {
      if (error instanceof Superseded || !(isFinal(error) || ctx.isLastAttempt)) throw error;
      return turn.change((transaction, current) => endRun(transaction, current, endingFor(error, ctx)));
    });
  } catch (error) {
    if (!(error instanceof Superseded)) throw error;
  }
}

/** A database that is away for a moment is an `UNAVAILABLE` with a cause, and the job's retry outlasts that. */
const isFinal = (error: unknown) =>
  error instanceof ToolError && !(error.code === "UNAVAILABLE" && error.cause !== undefined);

/** A `ToolError` that gets this far is about the run itself. Those of its calls have gone back to the model. */
function endingFor(error: unknown, { log }: JobContext): Ending {
  if (error instanceof QuotaExhausted)
    return { status: "failed", error: { code: "MODEL_QUOTA_EXHAUSTED", message: error.message } };
  if (error instanceof ToolError)
    return error.code === "FORBIDDEN"
      ? cancelled(error.message)
      : { status: "failed", error: { code: error.code, message: error.message } };
  log.error({ err: error }, "run failed");
  return {
    status: "failed",
    error: { code: "INTERNAL", message: "The server kept failing at this step. Its log has the cause." },
  };
}

async function advance(turn: Turn): Promise<void> {
  const envelope = await settleEnvelope(turn);
  if (envelope === "filed") return;
  const model = configuredModel(turn.ctx.settings);
  if (!model) throw new ToolError("MODEL_NOT_SET", NO_MODEL);
  if (envelope === "settled" && !hasStarted(turn.run)) {
    await turn.change((transaction, run) => setStatus(transaction, run, "running"));
    await readDoctrine(turn);
  }
  await makeCalls(turn);
  await collectOutcomes(turn);
  if (await mayAskModel(turn)) await think(turn, model);
}

/** The safe boundary: guidance comes in here, and here the run waits or runs out. */
async function mayAskModel(turn: Turn): Promise<boolean> {
  return turn.change(async (transaction, run) => {
    const { hasClosed, isExecuting, hasPendingCard, hasUrgentGuidance } = await outstanding(transaction, run);
    const ancestors = await ancestorsOf(transaction, run);
    const exhausted = exhaustedBudget(run, ancestors);
    // Runs that asked at the same time could each spend all that is left of a ceiling that they share.
    const takesTurns = ancestors.some((ancestor) => ceilingOf(ancestor) < Infinity);
    if (hasClosed) await queueStep(transaction, run);
    else if (isExecuting && !hasUrgentGuidance) await waitFor(transaction, run, "execution");
    else if (!hasUrgentGuidance && (!hasStarted(run) || (exhausted && hasPendingCard)))
      await waitFor(transaction, run, "decision");
    else if (exhausted)
      await endRun(transaction, run, {
        status: "failed",
        error: {
          code: "BUDGET_EXHAUSTED",
          message: hasUrgentGuidance ? `${exhausted} ${UNREAD}` : exhausted,
        },
      });
    else if (takesTurns && !hasUrgentGuidance && (await isAnotherAtWork(transaction, run)))
      await suspend(transaction, run, "turn");
    else {
      await admitGuidance(transaction, run);
      return true;
    }
    return false;
  });
}
