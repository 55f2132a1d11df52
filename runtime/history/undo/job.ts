import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { finishCard } from "../../core/cards/carry-out.ts";
import type { WriteContext } from "../../core/handler.ts";
import type { RuntimeJobContext } from "../../core/jobs/context.ts";
import type { Job } from "../../core/jobs/job.ts";
import { type RuntimeTransaction, StaleAttemptError } from "../../core/jobs/transaction.ts";
import { isTableInUse } from "../../storage/lock-tables.ts";
import { rowsOf } from "../../storage/rows.ts";
import { type Tally, type Undo, undoConflicts, undos } from "../tables.ts";
import { undoBatch } from "./batch.ts";
import type { Outcome } from "./reversal.ts";

/** The `tool` of the changes that an undo makes. */
const UNDO_TOOL = "change_propose_undo";

/** After this long the job goes to the back of its queue, so that a large undo does not hold up the others. */
const TURN_MS = 20_000;
const PAUSE_MS = 10;
const LOCKED_PAUSE_MS = 1000;

export const undoRows = rowsOf(undos, { noun: "undo" });

/** Each batch commits with the undo's position, so another attempt goes on from there and repeats nothing. */
export const undoJob: Job<{ id: string }, RuntimeJobContext> = {
  name: "svc_history.undo",
  timeoutSeconds: 600,
  leaseSeconds: 15,
  concurrency: 3,
  workspaceConcurrency: 2,
  async run({ id }, ctx) {
    const turnEnds = Date.now() + TURN_MS;
    try {
      while (Date.now() < turnEnds) {
        const status = await ctx
          .transaction((transaction) => advance(ctx, transaction, id))
          .catch((error) => (isTableInUse(error) ? "locked" : Promise.reject(error)));
        if (status !== "running" && status !== "locked") return;
        // The embedded database never yields to the event loop, so other calls get their turn here.
        await sleep(status === "locked" ? LOCKED_PAUSE_MS : PAUSE_MS, undefined, { signal: ctx.signal });
        // A timer that is already due fires before any socket is read.
        await nextTurn();
      }
    } catch (error) {
      if (ctx.isLastAttempt && !(error instanceof StaleAttemptError))
        await ctx.transaction((transaction) => giveUp(transaction, id));
      throw error;
    }
    await ctx.transaction(async ({ enqueue }) => enqueue(undoJob, { id }));
  },
};

export async function startUndo(
  ctx: Pick<WriteContext, "session" | "canWrite" | "enqueue">,
  values: Pick<Undo, "card_id" | "receipt_id" | "member_id" | "selection" | "total">,
): Promise<Undo> {
  const undo = await undoRows.insert(ctx, values);
  ctx.enqueue(undoJob, { id: undo.id });
  return undo;
}

async function advance({ catalog }: RuntimeJobContext, transaction: RuntimeTransaction, id: string) {
  const undo = await undoRows.lock(transaction, id);
  if (undo.status !== "running") return undo.status;
  const { selection, receipt_id, member_id } = undo;
  // No key is credited. Otherwise undoing the proposer's key would bring back what this undo takes away.
  const author = { tool: UNDO_TOOL, receipt_id, member_id, undo_id: id };
  const { outcomes, next } = await undoBatch(transaction, { catalog, selection, author }, undo.position);

  const conflicts = outcomes.flatMap(({ entry, conflict }) =>
    conflict ? { undo_id: id, change_id: entry.id, ...conflict } : [],
  );
  if (conflicts.length > 0)
    await transaction.db.insert(undoConflicts).values(conflicts).onConflictDoNothing();
  const status = next ? "running" : "completed";
  await undoRows.update(transaction, id, {
    status,
    position: next,
    done: next ? Math.min(undo.done + outcomes.length, undo.total) : undo.total,
    tallies: withOutcomes(undo.tallies, outcomes),
  });
  if (!next) await finishCard(transaction, undo.card_id, { state: "executed" });
  return status;
}

export const emptyTally = (): Tally => ({ removed: 0, restored: 0, reverted: 0, unchanged: 0, conflicts: 0 });

export function withOutcomes(tallies: Undo["tallies"], outcomes: Outcome[]): Undo["tallies"] {
  const sums = structuredClone(tallies);
  for (const { entry, result, conflict } of outcomes) {
    const tally = sums[entry.tracked.name] ?? emptyTally();
    if (result) tally[result]++;
    if (conflict) tally.conflicts++;
    sums[entry.tracked.name] = tally;
  }
  return sums;
}

async function giveUp(transaction: RuntimeTransaction, id: string): Promise<void> {
  const { card_id } = await undoRows.update(transaction, id, { status: "failed" });
  const message =
    "The undo stopped midway, and the server's log has the cause. Proposing it again takes back the rest.";
  await finishCard(transaction, card_id, { state: "failed", error: { code: "INTERNAL", message } });
}
