import { ENVELOPE_LIMIT, isHeldBack } from "../contract/envelope.ts";
import { isDiskFull } from "../errors/disk-full.ts";
import type { Transaction } from "../storage/database.ts";
import type { Query } from "../storage/driver.ts";
import { type Answer, amend, type CheckedCall, dataOf } from "./call.ts";
import { fileCard } from "./cards/file.ts";
import { clamp, dataWithRows } from "./clamp.ts";
import { insertContinuation } from "./continuations.ts";
import { finishDraft, isDraft } from "./drafts.ts";
import { dryRun } from "./dry-run.ts";
import { commit, describe, prepare, readContext } from "./executor.ts";
import { tryFastWrite } from "./fast-write.ts";
import type { Proposal } from "./handler.ts";
import { Claim, type Replay } from "./idempotency.ts";
import { jobTransaction } from "./jobs/transaction.ts";
import { countAgainstCap, isCapped, leastCountOf, OverCap } from "./leash/cap.ts";
import { insertReceipt, newReceipt, type ReceiptRow, shownReceipt } from "./receipts.ts";
import { selectFields } from "./select-fields.ts";
import type { Services } from "./services.ts";
import { roomForSigning } from "./signed-urls.ts";

type Output = Record<string, unknown>;

/** Runs a checked call at most once for its key, and stores its effect, answer, receipt and events together. */
export async function answerCall(services: Services, call: CheckedCall): Promise<Answer> {
  const { tool, oversight } = call;
  const claim = Claim.of(call, services);
  if (call.writeMode === "describe") return describeOrReplay(services, call, claim);
  const fast = tool.shape === "write" && (await tryFastWrite(services, call, claim));
  if (fast) return fast;
  if (!claim) return tool.shape === "read" ? readWithoutKey(services, call) : run(services, call);

  const attempt = () => run(services, call, claim);
  try {
    // A plain write holds its key with a lock. Any other shape works outside a transaction first, and needs a lease.
    const outcome = await claim.whenFree(tool.shape === "write" ? attempt : () => claim.whileLeased(attempt));
    return "stored" in outcome ? await replay(services, call, outcome.stored) : outcome;
  } catch (error) {
    if (tool.shape !== "read" || oversight || !isDiskFull(error)) throw error;
    // A read has no effect that could happen twice, so it goes on where its key cannot be stored.
    return readWithoutKey(services, call);
  }
}

/** The gate: a proposal goes on a card instead of running, and so does a write whose run or key has to ask first. */
function needsApproval({ tool, writeMode }: CheckedCall): boolean {
  return tool.effect === "propose" || writeMode === "card";
}

/** Only a write's handler can tell how many records it changes. If they pass its key's cap, it rolls back and goes on a card. */
function run(services: Services, call: CheckedCall): Promise<Answer>;
function run(services: Services, call: CheckedCall, claim: Claim): Promise<Answer | Replay | "busy">;
async function run(services: Services, call: CheckedCall, claim?: Claim) {
  if (!isCapped(call.caller.key)) return runOnce(services, call, claim);
  // The handler gets a copy, so that the card holds what the caller sent.
  return runOnce(services, { ...call, input: structuredClone(call.input) }, claim).catch((error) => {
    if (!(error instanceof OverCap)) throw error;
    return runOnce(services, { ...call, writeMode: "card" }, claim, true);
  });
}

async function runOnce(services: Services, call: CheckedCall, claim?: Claim, isOverCap = false) {
  const workspaceId = call.caller.workspace.id;
  const isGated = needsApproval(call);
  const prepared = await (isGated ? describe(services, call) : prepare(services, call));
  return services.database.transaction(workspaceId, async (transaction) => {
    const state = (await claim?.take(transaction, call.tool.shape !== "write")) ?? "free";
    if (state !== "free") return state;
    await call.oversight?.guard(jobTransaction(services, transaction, workspaceId));

    const receipt = newReceipt(call, isGated ? "approval_required" : "ok");
    const answer = isGated
      ? await fileCard(services, transaction, call, prepared as Proposal, receipt, isOverCap)
      : await finish(services, transaction, call, prepared, receipt);
    receipt.subject_id ??= call.subjectId ?? null;
    transaction.defer(insertReceipt(receipt));
    claim?.store(transaction, answer);
    return answer;
  });
}

async function finish(
  services: Services,
  transaction: Transaction,
  call: CheckedCall,
  prepared: unknown,
  receipt: ReceiptRow,
): Promise<Answer> {
  const output = await commit(services, call, { transaction, receipt, prepared });
  const { answer, continuation } = answerWith(services, call, output, receipt);
  if (continuation) transaction.defer(continuation);
  const { tool, caller } = call;
  if (tool.effect === "write" && isCapped(caller.key))
    await countAgainstCap({ session: transaction }, caller.key, leastCountOf(tool));
  return answer;
}

/** A stored answer leaves again only if the tool's `recheck` finds that the caller may still see it. */
async function replay(services: Services, call: CheckedCall, found: Answer): Promise<Answer> {
  const { tool, input, isBound } = call;
  const stored = isDraft(found.body) ? { ...found, body: finishDraft(tool, found.body) } : found;
  if (!tool.recheck || isHeldBack(stored.body)) return stored;
  const changes = await tool.recheck({ input, data: dataOf(stored, isBound) }, readContext(services, call));
  if (!changes) return stored;
  const declared = Object.entries(selectFields(call, tool.serialise(changes))).filter(
    ([name]) => name in changes,
  );
  return amend(stored, isBound, (data) => Object.assign(data, Object.fromEntries(declared)));
}

/** A description is never stored under its key. But a call that ran or was filed under that key must not now be said not to have. */
async function describeOrReplay(services: Services, call: CheckedCall, claim?: Claim): Promise<Answer> {
  const found = await claim?.whenFree(() =>
    services.database.transaction(call.caller.workspace.id, (transaction) => claim.take(transaction)),
  );
  return typeof found === "object" ? replay(services, call, found.stored) : dryRun(services, call);
}

/** The common case. Unless it leaves a continuation, it has only a receipt to store, and can share that commit. */
async function readWithoutKey(services: Services, call: CheckedCall): Promise<Answer> {
  const output = call.tool.serialise((await prepare(services, call)) as Output);
  const receipt = newReceipt(call, "ok");
  const { answer, continuation } = answerWith(services, call, output, receipt);
  if (!continuation) await services.writeReceipt(receipt);
  else {
    await services.database.transaction(call.caller.workspace.id, async (transaction) => {
      transaction.defer(continuation);
      transaction.defer(insertReceipt(receipt));
    });
  }
  return answer;
}

function answerWith(
  services: Services,
  call: CheckedCall,
  whole: Output,
  receipt: ReceiptRow,
): { answer: Answer; continuation?: Query } {
  const { tool, caller } = call;
  const output = selectFields(call, whole);
  if (call.isBound)
    return { answer: { status: tool.http?.status ?? 200, body: JSON.stringify(dataWithRows(tool, output)) } };
  const isWhole = call.isUnclamped || caller.door === "console" || caller.door === "operator";
  const limit = isWhole ? Infinity : ENVELOPE_LIMIT - roomForSigning(services, call);
  const { body, continuation } = clamp(tool, output, shownReceipt(receipt), limit);
  return {
    answer: { status: 200, body },
    continuation: continuation && insertContinuation(call, continuation),
  };
}
