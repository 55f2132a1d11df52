import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { and, eq, sql } from "drizzle-orm";
import { ToolError } from "../../errors/tool-error.ts";
import type { SendMail } from "../../outbound/mail.ts";
import { query } from "../../storage/driver.ts";
import { currentWorkspace } from "../../storage/workspace-table.ts";
import type { CheckedCall } from "../call.ts";
import { toToolError } from "../errors.ts";
import { commit, prepare } from "../executor.ts";
import type { RuntimeJobContext } from "../jobs/context.ts";
import { EXECUTE_CARD } from "../jobs/handles.ts";
import type { Job } from "../jobs/job.ts";
import { type RuntimeTransaction, StaleAttemptError } from "../jobs/transaction.ts";
import { insertReceipt, newReceipt } from "../receipts.ts";
import { replaceReference } from "../signed-urls.ts";
import { cardClosed } from "./closed.ts";
import { assertNotOvertaken, checkCard } from "./recheck.ts";
import { cardRows } from "./rows.ts";
import { type Card, cards } from "./tables.ts";

const OUTWARD_LIMIT_MS = 30_000;
/** An approved card whose tool is off waits for it to be switched on, until the card expires. */
const RETRY_OFF_TOOL_SECONDS = 600;
const CHECK_FIRST =
  "It may or may not have happened, and will not be tried again. Check before you propose it anew.";

const HOLD_TARGET = "select pg_advisory_xact_lock(hashtext('svc_card_target'), hashtext($1))";

/** Runs an approved card, at most once. Queued in the transaction that approves it. */
export const executeCard: Job<{ id: string }, RuntimeJobContext> = {
  ...EXECUTE_CARD,
  async run({ id }, ctx) {
    const outward = await runInDatabase(ctx, id).catch((thrown) => {
      const error = forCaller(ctx, thrown);
      if (
        thrown instanceof StaleAttemptError ||
        (error.code === "UNAVAILABLE" && error !== thrown && !ctx.isLastAttempt)
      )
        throw thrown;
      return close(ctx, id, "approved", "failed", error);
    });
    if (outward) await actOutward(ctx, outward.call, outward.card);
  },
};

/** Carries out a card that acts only on the database. An outward card is only marked as executing, and returned. */
async function runInDatabase(ctx: RuntimeJobContext, id: string) {
  // One snapshot, so that nothing can change between the check of a card and its effect.
  const begun = await ctx.transaction((transaction) => begin(ctx, transaction, id), "repeatable read");
  if (!begun) return undefined;
  const { call, target } = begun;
  if (call.tool.effect === "write") return runWrite(ctx, call, id).then(() => undefined);
  const card = await startOutward(ctx, id, target);
  return card && { call, card };
}

/** This needs a new transaction, because the earlier snapshot would miss a card with the same target that has started since. */
function startOutward(ctx: RuntimeJobContext, id: string, target: string | null): Promise<Card | undefined> {
  return ctx.transaction(async (transaction) => {
    const card = await cardRows.lock(transaction, id);
    if (card.state !== "approved") return undefined;
    if (target !== null) await transaction.session.run(query(HOLD_TARGET, `${ctx.workspaceId} ${target}`));
    await assertNotOvertaken(transaction, { ...card, target });
    return cardRows.update(transaction, id, { state: "executing", target });
  });
}

/** A write checks the state for itself, and expects to see what is committed, as in any other call. */
async function runWrite(ctx: RuntimeJobContext, call: CheckedCall, id: string): Promise<void> {
  const prepared = await prepare(ctx.services, call);
  await ctx.transaction(async (transaction) => {
    const card = await cardRows.lock(transaction, id);
    if (card.state === "approved") await succeed(ctx, transaction, call, card, prepared);
  });
}

async function begin(ctx: RuntimeJobContext, transaction: RuntimeTransaction, id: string) {
  const card = await cardRows.lock(transaction, id);
  // A card that has its receipt was handed to another job, which finishes it.
  if (card.state === "executing" && card.executed_receipt_id === null) {
    await end(
      ctx,
      transaction,
      card,
      "outcome_unknown",
      new ToolError("UNAVAILABLE", `The server stopped midway. ${CHECK_FIRST}`),
    );
  }
  if (card.state !== "approved") return undefined;
  if (ctx.catalog.off.tools.has(card.tool) && Date.parse(card.expires_at) > Date.now()) {
    transaction.enqueue(EXECUTE_CARD, { id }, { delaySeconds: RETRY_OFF_TOOL_SECONDS });
    return undefined;
  }

  const { call, target } = await checkCard(ctx.services, transaction, card);
  if (call.tool.effect === "write" || call.tool.shape === "outward") return { call, target };
  await succeed(ctx, transaction, call, card);
  return undefined;
}

async function actOutward(ctx: RuntimeJobContext, call: CheckedCall, card: Card): Promise<void> {
  const { id, preview, recipients } = card;
  const timeUp = new AbortController();
  const timer = setTimeout(() => timeUp.abort(), OUTWARD_LIMIT_MS);
  const limit = AbortSignal.any([ctx.signal, timeUp.signal]);
  const unreached: string[] = [];
  const sendMail: SendMail = async (mail) => {
    const sent = await ctx.sendMail(mail);
    unreached.push(...sent.rejected);
    return sent;
  };
  const outward = { idempotencyKey: id, card: { preview, recipients }, sendMail, signal: limit };
  let outcome: unknown;
  try {
    outcome = await Promise.race([
      prepare(ctx.services, call, outward),
      once(limit, "abort").then(() => Promise.reject(new Error("No answer came in time."))),
    ]);
  } catch (thrown) {
    // A handler throws a catalog error only when it knows that nothing went out.
    if (thrown instanceof ToolError) return close(ctx, id, "executing", "failed", forCaller(ctx, thrown));
    ctx.log.error({ err: thrown }, "outward action did not finish");
    return close(
      ctx,
      id,
      "executing",
      "outcome_unknown",
      new ToolError("UNAVAILABLE", `It got no clear answer. ${CHECK_FIRST}`),
    );
  } finally {
    clearTimeout(timer);
  }
  await ctx.transaction((transaction) => succeed(ctx, transaction, call, card, outcome, unreached));
}

async function succeed(
  { services, count }: RuntimeJobContext,
  transaction: RuntimeTransaction,
  call: CheckedCall,
  card: Card,
  prepared?: unknown,
  unreached: string[] = [],
): Promise<void> {
  const receipt = newReceipt(call, "ok");
  let isFinished = true;
  const finishLater = () => {
    isFinished = false;
  };
  const result = await commit(services, call, {
    transaction: transaction.session,
    receipt,
    prepared,
    approved: {
      approverId: card.decided_by,
      cardId: card.id,
      receiptId: receipt.id,
      basis: card.basis ?? undefined,
      finishLater,
    },
  });
  replaceReference(call.tool, result, () => undefined);
  const outcome = { result, unreached, executed_receipt_id: receipt.id };
  if (isFinished) await finishCard(transaction, card.id, { ...outcome, state: "executed" });
  else await cardRows.update(transaction, card.id, { ...outcome, state: "executing" });
  transaction.session.defer(insertReceipt(receipt));
  transaction.session.afterCommit(() => count("executed"));
}

export async function finishCard(
  transaction: RuntimeTransaction,
  id: string,
  outcome: Partial<Card>,
): Promise<void> {
  const finished = await transaction.db
    .update(cards)
    // The database's clock, since this time is compared with those at which other cards were filed.
    .set({ ...outcome, finished_at: sql`now()` })
    .where(and(eq(cards.workspace_id, currentWorkspace), eq(cards.id, id)))
    .returning({ id: cards.id, run_id: cards.run_id, held_by: cards.held_by });
  for (const card of finished) cardClosed(transaction, card);
}

function forCaller({ catalog, log }: RuntimeJobContext, thrown: unknown): ToolError {
  const error = toToolError(thrown, catalog.errors);
  if (error.cause !== undefined) log.error({ err: error.cause }, "card did not execute");
  return error;
}

/** Ends the card, if it is still in the state that this attempt left it in. */
function close(
  ctx: RuntimeJobContext,
  id: string,
  from: Card["state"],
  state: Card["state"],
  error: ToolError,
): Promise<undefined> {
  return ctx.transaction(async (transaction) => {
    const card = await cardRows.lock(transaction, id);
    if (card.state === from) await end(ctx, transaction, card, state, error);
    return undefined;
  });
}

async function end(
  ctx: RuntimeJobContext,
  transaction: RuntimeTransaction,
  card: Card,
  state: Card["state"],
  { code, message }: ToolError,
) {
  await finishCard(transaction, card.id, { state, error: { code, message } });
  transaction.session.afterCommit(() => ctx.count(state));
  const tool = ctx.catalog.tools.get(card.tool) ?? { name: card.tool, risk: "R3" as const };
  const caller = {
    door: card.door,
    workspace: { id: ctx.workspaceId },
    member: { id: card.member_id },
    key: card.key_id ? { id: card.key_id } : undefined,
    run: card.run_id ? { id: card.run_id } : undefined,
  };
  transaction.session.defer(
    insertReceipt(newReceipt({ caller, tool, requestId: randomUUID(), cardId: card.id }, "failed", code)),
  );
}
