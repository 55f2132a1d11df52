// A run's changes of status. Each caller holds the session's lock, and has read the run since taking it.

import { and, eq, isNotNull, isNull, ne, or, type SQL } from "drizzle-orm";
import type { JobTransaction } from "svc";
import { type Card, cards, withdrawCardsOf } from "svc/internal";
import { STEP_JOB } from "./jobs/step-job.ts";
import { addEvent, admitGuidance, hasUnheardGuidance } from "./journal.ts";
import { isBelow, type RunRow, runRows, sessionRows } from "./rows.ts";
import { calls, type EndStatus, runs, type Status } from "./tables.ts";

export interface Ender extends JobTransaction {
  emit(event: "run.completed", data: { run_id: string; session_id: string; status: EndStatus }): void;
}

export type Ending =
  | { status: "completed"; result: string }
  | { status: "failed" | "cancelled"; error: NonNullable<RunRow["error"]> };

const UNDER_WAY: Card["state"][] = ["approved", "executing"];

export const isOpenCard = (state: Card["state"]) => state === "pending" || UNDER_WAY.includes(state);

/** Takes the session's lock, and gives the run as it then is. */
export async function lockRun(
  transaction: JobTransaction,
  { id, session_id }: Pick<RunRow, "id" | "session_id">,
): Promise<RunRow> {
  await sessionRows.lock(transaction, session_id);
  return runRows.get(transaction, id);
}

export async function setStatus(
  transaction: JobTransaction,
  run: RunRow,
  status: Status,
  text?: string,
): Promise<void> {
  if (run.status === status) return;
  await runRows.update(transaction, run.id, { status });
  await addEvent(transaction, run, "run_status", { status, text });
}

export async function queueStep(transaction: JobTransaction, run: RunRow, delaySeconds = 0): Promise<void> {
  const job_number = run.job_number + 1;
  await runRows.update(transaction, run.id, { job_number, waits_for: null });
  transaction.enqueue(STEP_JOB, { id: run.id, job_number }, { delaySeconds });
}

/** What the run's calls have set going and not heard back from. */
export async function outstanding(transaction: JobTransaction, run: RunRow) {
  const { db } = transaction;
  const open = await db
    .select({ card: cards.state, child: runs.status, childEnd: runs.finished_at })
    .from(calls)
    .leftJoin(cards, eq(cards.id, calls.open_card_id))
    .leftJoin(runs, eq(runs.id, calls.open_run_id))
    .where(and(eq(calls.run_id, run.id), or(isNotNull(calls.open_card_id), isNotNull(calls.open_run_id))));
  const envelope =
    run.envelope_card_id === null
      ? []
      : await db.select({ card: cards.state }).from(cards).where(eq(cards.id, run.envelope_card_id));
  const states = [...open, ...envelope].flatMap(({ card }) => card ?? []);
  const children = open.filter(({ child, childEnd }) => child !== null && childEnd === null);
  const hasPendingCard = states.includes("pending");
  return {
    isAny: open.length > 0,
    hasClosed: open.some(({ card, childEnd }) => (card ? !isOpenCard(card) : childEnd !== null)),
    isExecuting: children.length > 0 || states.some((state) => UNDER_WAY.includes(state)),
    hasPendingCard,
    /** The model must hear it while it can still withdraw the card. */
    hasUrgentGuidance: hasPendingCard && (await hasUnheardGuidance(transaction, run)),
    hasWaitingChild: children.some(({ child }) => child === "awaiting_approval"),
  };
}

/** Leaves the run without a job until what it waits for is over. If that is so already, it goes straight on. */
export async function waitFor(
  transaction: JobTransaction,
  run: RunRow,
  waits_for: "execution" | "decision",
): Promise<void> {
  await review(transaction, await suspend(transaction, run, waits_for));
  await passTurn(transaction, run);
}

/** The new number shuts out this job's own retry. */
export const suspend = (transaction: JobTransaction, run: RunRow, waits_for: RunRow["waits_for"]) =>
  runRows.update(transaction, run.id, { waits_for, model_wait: null, job_number: run.job_number + 1 });

/** Whether another run of the session has a job. That run passes the turn on when it waits or ends. */
export async function isAnotherAtWork({ db }: JobTransaction, { id, session_id }: RunRow): Promise<boolean> {
  const hasJob = and(isNull(runs.finished_at), isNull(runs.waits_for));
  return (await db.$count(runs, and(eq(runs.session_id, session_id), ne(runs.id, id), hasJob))) > 0;
}

/** Wakes the session's oldest run that waits for its turn. */
async function passTurn(transaction: JobTransaction, { session_id }: RunRow): Promise<void> {
  const isInLine = and(eq(runs.session_id, session_id), eq(runs.waits_for, "turn"));
  const [next] = await transaction.db.select().from(runs).where(isInLine).orderBy(runs.id).limit(1);
  if (next) await queueStep(transaction, next);
}

/** Wakes a waiting run if it may go on, and keeps its status true. Call it whenever a card or a child has changed, or guidance has come. */
export async function review(transaction: JobTransaction, run: RunRow): Promise<void> {
  if (run.waits_for === null) return;
  const { isExecuting, hasPendingCard, hasWaitingChild, hasUrgentGuidance } = await outstanding(
    transaction,
    run,
  );
  const needsOwner = hasWaitingChild || (hasPendingCard && run.waits_for === "decision");
  const mayGoOn = hasUrgentGuidance || !(needsOwner || isExecuting);
  await setStatus(transaction, run, needsOwner && !mayGoOn ? "awaiting_approval" : "running");
  if (mayGoOn) await queueStep(transaction, run);
  await reviewParent(transaction, run);
}

async function reviewParent(transaction: JobTransaction, { ancestor_ids }: RunRow): Promise<void> {
  const parentId = ancestor_ids.at(-1);
  if (parentId) await review(transaction, await runRows.get(transaction, parentId));
}

/** Its children and theirs, oldest first. */
export function descendantsOf({ db }: JobTransaction, run: RunRow): Promise<RunRow[]> {
  return db.select().from(runs).where(isBelow(run)).orderBy(runs.id);
}

/** Ends the run, and cancels whatever children it still has. */
export async function endRun(transaction: Ender, run: RunRow, ending: Ending): Promise<void> {
  if (run.finished_at !== null) return;
  const descendants = await descendantsOf(transaction, run);
  const orphans = descendants.filter(({ finished_at }) => finished_at === null).reverse();
  for (const orphan of orphans) await finish(transaction, orphan, cancelled("Its parent run ended."));
  await finish(transaction, run, ending);

  for (const { id } of ending.status === "cancelled" ? [run, ...descendants] : orphans)
    await withdrawCardsOf(transaction, { runId: id }, "Its run was cancelled.");
  await reviewParent(transaction, run);
  await passTurn(transaction, run);
}

async function finish(transaction: Ender, run: RunRow, { status, ...outcome }: Ending): Promise<void> {
  // Guidance that came too late stays in the history, for the session's next turn.
  await admitGuidance(transaction, run);
  await runRows.update(transaction, run.id, {
    ...outcome,
    waits_for: null,
    model_wait: null,
    finished_at: new Date().toISOString(),
  });
  await setStatus(transaction, run, status, "error" in outcome ? outcome.error.message : undefined);
  transaction.emit("run.completed", { run_id: run.id, session_id: run.session_id, status });
}

export const cancelled = (reason = "It was cancelled."): Ending => ({
  status: "cancelled",
  error: { code: "CANCELLED", message: reason },
});

/** For a key or a member that can no longer stand behind its runs. It takes the locks itself. */
export function cancelRunsOf(
  ctx: Ender,
  starter: { keyId: string } | { memberId: string },
  reason: string,
): Promise<void> {
  const isTheirs = "keyId" in starter ? eq(runs.key_id, starter.keyId) : eq(runs.member_id, starter.memberId);
  return cancelRuns(ctx, reason, isTheirs);
}

/** Without `isTheirs`, it cancels every run of the workspace that has not ended. */
export async function cancelRuns(ctx: Ender, reason: string, isTheirs?: SQL): Promise<void> {
  const { id, session_id, finished_at } = runs;
  const found = await ctx.db
    .select({ id, session_id })
    .from(runs)
    .where(and(isTheirs, isNull(finished_at)))
    .orderBy(session_id, id);
  for (const run of found) await endRun(ctx, await lockRun(ctx, run), cancelled(reason));
}
