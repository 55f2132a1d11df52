import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, isNull } from "drizzle-orm";
import { type JobTransaction, ToolError } from "svc";
import type { Delegate, Oversight } from "svc/internal";
import type { Approval } from "../../../generated/types.ts";
import { addEvent, waitingGuidance } from "../journal.ts";
import { MOST_TOOLS } from "../model/offer.ts";
import { type CallRow, callRows, type RunRow, runRows, union, writeModeOf } from "../rows.ts";
import { calls } from "../tables.ts";
import { coverByEnvelope } from "./envelope.ts";
import { noteExposure } from "./exposure.ts";
import { Superseded, type Turn } from "./turn.ts";

type Answer = Awaited<ReturnType<Delegate["invoke"]>>;

const RETRY_PAUSES_MS = [1000, 4000];

/** The model chose the call before the person spoke, and they may have forbidden just that. */
class Overtaken extends ToolError {
  constructor() {
    super(
      "STATE_CONFLICT",
      "Not done, since guidance came first. Read it, and call again if that still fits.",
    );
  }
}

/** Makes the stored calls that have no result yet, one after another. */
export async function makeCalls(turn: Turn): Promise<void> {
  const isUnmade = and(eq(calls.run_id, turn.run.id), isNull(calls.result));
  for (const call of await turn.ctx.db.select().from(calls).where(isUnmade).orderBy(calls.position)) {
    turn.ctx.signal.throwIfAborted();
    const delegate = await turn.delegate();
    const outcome = await attempt(turn, delegate, call);
    await turn.change(async (transaction, run) => {
      if (outcome instanceof ToolError) return recordFailure(transaction, run, call, outcome);
      await noteExposure(transaction, turn, delegate);
      await recordAnswer(transaction, run, call, outcome);
    });
  }
}

async function attempt(turn: Turn, delegate: Delegate, call: CallRow): Promise<Answer | ToolError> {
  // A read needs no key, and with one its answer would be stored twice.
  const idempotencyKey = isRead(turn, call) ? undefined : call.id;
  const options = { idempotencyKey, oversight: oversightOf(turn, call) };
  for (let tries = 0; ; tries++) {
    const outcome = await delegate.invoke(call.tool, call.input, options).catch((error: ToolError) => error);
    if (outcome instanceof Superseded) throw outcome;
    // It may have committed after all. Only the same key can find that out, so the model is not the one to retry.
    const pause = outcome instanceof ToolError && outcome.code === "UNAVAILABLE" && RETRY_PAUSES_MS[tries];
    if (!pause) return outcome;
    await sleep(pause, undefined, { signal: turn.ctx.signal });
  }
}

const isRead = (turn: Turn, call: CallRow) => turn.ctx.catalog.tools.get(call.tool)?.effect === "read";

function oversightOf(turn: Turn, call: CallRow): Oversight {
  return {
    writes: writeModeOf(turn.run),
    async guard(transaction) {
      await turn.claim(transaction);
      // A stalled job may get here after its retry has told the model that the call failed.
      if ((await callRows.get(transaction, call.id)).result !== null) throw new Superseded();
      // A withdrawal must not wait, or an owner could approve the card meanwhile.
      if (isRead(turn, call) || call.tool === "run_withdraw_card") return;
      if ((await waitingGuidance(transaction, turn.run)).length > 0) throw new Overtaken();
    },
    cover: (proposal, inputHash, transaction) =>
      coverByEnvelope(transaction, turn.run, call, proposal, inputHash),
  };
}

async function recordFailure(
  transaction: JobTransaction,
  run: RunRow,
  call: CallRow,
  error: ToolError,
): Promise<void> {
  const { code, message } = error;
  await callRows.update(transaction, call.id, {
    result: JSON.stringify({ error: { code, message } }),
    is_error: true,
  });
  await runRows.update(transaction, run.id, {
    had_setback: run.had_setback || !(error instanceof Overtaken),
    recent_tools: withRecent(run, [call.tool]),
  });
  await addEvent(transaction, run, "tool_result", { tool: call.tool, status: code, text: message });
}

async function recordAnswer(
  transaction: JobTransaction,
  run: RunRow,
  call: CallRow,
  { body, status, data }: Answer,
): Promise<void> {
  const card = status === "approval_required" ? (data.approval as Approval) : undefined;
  await callRows.update(transaction, call.id, {
    result: body,
    open_card_id: card?.state === "previewed" ? undefined : card?.id,
    open_run_id: call.tool === "run_start" ? (data.run_id as string) : undefined,
  });
  const found =
    call.tool === "tool_search" ? (data.tools as { name: string }[]).map(({ name }) => name) : [call.tool];
  await runRows.update(transaction, run.id, { recent_tools: withRecent(run, found) });
  await addEvent(transaction, run, "tool_result", { tool: call.tool, status });
  if (card) {
    const { id: approval_id, summary: text, state, url } = card;
    await addEvent(transaction, run, "approval", { tool: call.tool, approval_id, text, status: state, url });
  }
}

const withRecent = (run: RunRow, tools: string[]) => union(tools, run.recent_tools).slice(0, MOST_TOOLS);
