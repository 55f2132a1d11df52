import { fileCard } from "../cards/file.ts";
import { ENVELOPE_LIMIT } from "../contract/envelope.ts";
import { isDiskFull } from "../disk.ts";
import { jobTransaction } from "../jobs/transaction.ts";
import type { Transaction } from "../storage/database.ts";
import type { Query } from "../storage/driver.ts";
import { type Answer, amend, type CheckedCall, dataOf } from "./call.ts";
import { clamp, dataWithRows } from "./clamp.ts";
import { CallContext, TransactionContext } from "./context.ts";
import { insertContinuation } from "./continuations.ts";
import type { ErasedHandlers, Proposal } from "./handler.ts";
import { mayStartEarly, watchStart } from "./head-start.ts";
import { Claim } from "./idempotency.ts";
import { describeWrite, isHeldBack } from "./oversight.ts";
import { insertReceipt, newReceipt, type ReceiptRow, shownReceipt } from "./receipts.ts";
import type { Services } from "./services.ts";
import { roomForSigning } from "./signed-urls.ts";

type Output = Record<string, unknown>;

/** An answer that this call has just made, as opposed to one found under its key. */
class FreshAnswer implements Answer {
  readonly status: number;
  readonly body: string;

  constructor({ status, body }: Answer) {
    this.status = status;
    this.body = body;
  }
}

/** Runs a checked call at most once for its key, and stores its effect, answer, receipt and events together. */
export async function execute(services: Services, call: CheckedCall): Promise<Answer> {
  if (call.oversight?.writes === "describe" && call.tool.effect !== "read")
    return describeOnly(services, call);
  const claim = Claim.of(call, services.database, services.idempotency);
  if (!claim && call.tool.shape === "read") return readWithoutKey(services, call);
  if (!claim) return commit(services, call, await prepare(services, call)) as Promise<Answer>;

  if (mayStartEarly(call.tool) && !call.oversight && services.database.driver.isConcurrent) {
    // A copy, since the handler may have to start again.
    const early = { ...call, input: structuredClone(call.input) };
    const answer = await claim.ifNew((transaction) => act(services, early, undefined, transaction, claim));
    if (answer) return answer;
  }

  const answer = await claim
    .whenFree(() =>
      call.tool.shape === "write"
        ? commit(services, call, isHeldBack(call) ? describeWrite(call) : undefined, claim)
        : claim.whileLeased(async () => commit(services, call, await prepare(services, call), claim)),
    )
    .catch(async (error) => {
      if (call.tool.shape !== "read" || call.oversight || !isDiskFull(error)) throw error;
      // A read has no effect that could happen twice, so it goes on where its key cannot be stored.
      return new FreshAnswer(await readWithoutKey(services, call));
    });
  if (answer instanceof FreshAnswer || (answer.status === 202 && !call.isBound)) return answer;
  const original = { input: call.input, data: dataOf(answer, call.isBound) };
  const changes = await call.tool.recheck?.(original, readContext(services, call));
  if (!changes) return answer;
  const declared = Object.entries(call.tool.serialise(changes)).filter(([name]) => name in changes);
  return amend(answer, call.isBound, (data) => Object.assign(data, Object.fromEntries(declared)));
}

function readContext(services: Services, call: CheckedCall): CallContext {
  return new CallContext(services, call, services.database.reading(call.caller.workspace.id));
}

/** The part of a handler that cannot write, and so needs no transaction. For a read, that is all of it. */
async function prepare(services: Services, call: CheckedCall): Promise<unknown> {
  const { shape, handler } = call.tool;
  if (isHeldBack(call)) return describeWrite(call);
  if (shape === "write") return undefined;
  const context = readContext(services, call);
  if (shape === "read") return (handler as ErasedHandlers["read"])(call.input, context);
  if (shape === "staged") return (handler as ErasedHandlers["staged"]).prepare(call.input, context);
  // A copy, so that the card holds what the caller sent whatever `describe` does.
  return (handler as ErasedHandlers["proposal"]).describe(structuredClone(call.input), context);
}

async function describeOnly(services: Services, call: CheckedCall): Promise<Answer> {
  const { summary, recipients } = (await prepare(services, call)) as Proposal;
  const receipt = newReceipt(call, "described");
  await services.writeReceipt(receipt);
  const data = { summary, recipients, receipt: shownReceipt(receipt) };
  return { status: 200, body: JSON.stringify({ status: "dry_run", data }) };
}

/** The common case. Unless it leaves a continuation, it has only a receipt to store, and can share that commit. */
async function readWithoutKey(services: Services, call: CheckedCall): Promise<Answer> {
  const output = (await prepare(services, call)) as Output;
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

function commit(
  services: Services,
  call: CheckedCall,
  prepared: unknown,
  claim?: Claim,
): Promise<Answer | "busy"> {
  return services.database.transaction(call.caller.workspace.id, async (transaction) => {
    const state = (await claim?.take(transaction, call.tool.shape !== "write")) ?? "free";
    if (state !== "free") return state;
    await call.oversight?.guard(jobTransaction(services, transaction, call.caller.workspace.id));

    return act(services, call, prepared, transaction, claim);
  });
}

async function act(
  services: Services,
  call: CheckedCall,
  prepared: unknown,
  transaction: Transaction,
  claim?: Claim,
): Promise<Answer> {
  const isProposal = call.tool.effect === "propose" || isHeldBack(call);
  const receipt = newReceipt(call, isProposal ? "approval_required" : "ok");
  const answer = isProposal
    ? await fileCard(services, transaction, call, prepared as Proposal, receipt)
    : await finish(services, call, prepared, transaction, receipt);
  transaction.defer(insertReceipt(receipt));
  claim?.store(transaction, answer);
  return new FreshAnswer(answer);
}

async function finish(
  services: Services,
  call: CheckedCall,
  prepared: unknown,
  transaction: Transaction,
  receipt: ReceiptRow,
) {
  const { shape, handler } = call.tool;
  const context = new TransactionContext(services, call, transaction, receipt.id);
  let output = prepared as Output;
  if (shape === "write")
    output = await watchStart(call.tool, transaction, () =>
      (handler as ErasedHandlers["write"])(call.input, context),
    );
  if (shape === "staged")
    output = await (handler as ErasedHandlers["staged"]).commit(call.input, prepared, context);
  const { answer, continuation } = answerWith(services, call, output, receipt);
  if (continuation) transaction.defer(continuation);
  return answer;
}

function answerWith(
  services: Services,
  call: CheckedCall,
  returned: Output,
  receipt: ReceiptRow,
): { answer: Answer; continuation?: Query } {
  const { tool, caller } = call;
  const output = tool.serialise(returned);
  if (call.isBound)
    return { answer: { status: tool.http?.status ?? 200, body: JSON.stringify(dataWithRows(tool, output)) } };
  const isWhole = call.isUnclamped || caller.door === "console" || caller.door === "operator";
  const { body, continuation } = clamp(
    tool,
    output,
    shownReceipt(receipt),
    isWhole ? Infinity : ENVELOPE_LIMIT - roomForSigning(services, call),
  );
  return {
    answer: { status: 200, body },
    continuation: continuation && insertContinuation(call, continuation),
  };
}
