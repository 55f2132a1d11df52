import { randomBytes } from "node:crypto";
import { inArray, sql } from "drizzle-orm";
import { type JobTransaction, ToolError } from "svc";
import { type EmittingTransaction, headOf } from "svc/internal";
import { addEvent, addMessage, addNotice, admitGuidance } from "../journal.ts";
import { endRun, lockRun, outstanding, queueStep, waitFor } from "../lifecycle.ts";
import { Overflow } from "../model/failures.ts";
import { tokensIn } from "../model/history.ts";
import { ask, type Question, type Reply } from "../model/provider.ts";
import { nextQuestion } from "../model/question.ts";
import { type RunRow, runRows } from "../rows.ts";
import type { ModelSettings } from "../settings.ts";
import { calls, runs } from "../tables.ts";
import { isCurrent, type Turn } from "./turn.ts";

const MOST_CALLS = 100;
const LONGEST_TOOL_NAME = 200;
/** What is left of a question that the provider found too long. */
const SHRINK = 0.7;
const SAY_SOMETHING = "That answer was empty. Go on with the work, or say what you found and did.";

/** Asks the model, and stores its answer together with whatever follows from it. */
export async function think(turn: Turn, model: ModelSettings): Promise<void> {
  const { reply, ...next } = await askWithinContext(turn, model);
  const written = reply.text + (reply.reasoning?.text ?? "") + JSON.stringify(reply.calls);
  const { input = next.estimatedTokens, output = tokensIn(written) } = reply.usage;
  await turn.ctx.transaction(async (transaction) => {
    const run = await lockRun(transaction, turn.run);
    // The answer has been paid for, even if the run was cancelled meanwhile.
    await charge(transaction, run, input, output, model.prices);
    if (isCurrent(run, turn.run)) await follow(transaction, run, reply, next.question);
  });
}

/** Tokens are only estimated here, so the provider has the last word on what fits. */
async function askWithinContext(turn: Turn, model: ModelSettings) {
  const message =
    "The goal and its guidance do not fit in the model's context. Put long text in an Artifact, or raise SVC_MODEL_CONTEXT.";
  let failure = new ToolError("PAYLOAD_TOO_LARGE", message);
  for (let context = model.contextTokens; ; ) {
    const next = await nextQuestion(turn.ctx, turn.run, await turn.delegate(), context);
    if (!next) throw failure;
    try {
      return { ...next, reply: await ask(model, next.question) };
    } catch (error) {
      if (!(error instanceof Overflow)) throw error;
      failure = error;
      context = Math.floor(SHRINK * Math.min(context, next.estimatedTokens + next.question.maxOutputTokens));
    }
  }
}

async function charge(
  { db }: JobTransaction,
  run: RunRow,
  input: number,
  output: number,
  prices: ModelSettings["prices"],
): Promise<void> {
  await db
    .update(runs)
    .set({
      steps: sql`${runs.steps} + 1`,
      input_tokens: sql`${runs.input_tokens} + ${input}`,
      output_tokens: sql`${runs.output_tokens} + ${output}`,
      crowns: sql`${runs.crowns} + ${(input * prices.input + output * prices.output) / 1e6}`,
    })
    .where(inArray(runs.id, [...run.ancestor_ids, run.id]));
}

async function follow(
  transaction: EmittingTransaction,
  run: RunRow,
  reply: Reply,
  question: Question,
): Promise<void> {
  if (reply.isRefused) {
    const message = "The model, or its provider's filter, declined to answer. Try other words.";
    return endRun(transaction, run, { status: "failed", error: { code: "MODEL_REFUSED", message } });
  }
  if (run.had_setback)
    await runRows.update(transaction, run.id, { had_setback: false, replans: run.replans + 1 });
  const message_id = await addMessage(
    transaction,
    run,
    "model",
    reply.text,
    reply.calls.length > 0 ? reply.reasoning : undefined,
  );
  if (reply.text.trim()) await addEvent(transaction, run, "assistant_message", { text: reply.text });

  const takenIds = new Set(
    question.messages.flatMap(({ content }) =>
      (Array.isArray(content) ? content : []).flatMap((part) =>
        "toolCallId" in part ? part.toolCallId : [],
      ),
    ),
  );
  for (const [position, { id, input, ...call }] of reply.calls.slice(0, MOST_CALLS).entries()) {
    // Some servers number the calls of every answer alike, and others refuse a history with such repeats.
    const wire_id =
      /^[\w-]{1,64}$/.test(id) && !takenIds.has(id) ? id : `call_${randomBytes(8).toString("hex")}`;
    takenIds.add(wire_id);
    const tool = headOf(call.tool, LONGEST_TOOL_NAME);
    await transaction.db.insert(calls).values({ run_id: run.id, message_id, position, wire_id, tool, input });
    await addEvent(transaction, run, "tool_call", { tool, input });
  }
  if (reply.calls.length > MOST_CALLS)
    await addNotice(transaction, run, `Only the first ${MOST_CALLS} calls of that answer were made.`);
  if (reply.isCutOff)
    await addNotice(
      transaction,
      run,
      "That answer was cut off for its length, so its last call, if it had any, was not made. Say or do less at once.",
    );

  if (reply.calls.length > 0 || reply.isCutOff || (await admitGuidance(transaction, run)))
    await queueStep(transaction, run);
  else if ((await outstanding(transaction, run)).isAny) await waitFor(transaction, run, "decision");
  else if (reply.text.trim() || String(question.messages.at(-1)?.content).endsWith(SAY_SOMETHING))
    await endRun(transaction, run, { status: "completed", result: reply.text });
  else {
    // A model may stop after its thinking, or after a tool's result, with the work half done. It is asked once.
    await addNotice(transaction, run, SAY_SOMETHING);
    await queueStep(transaction, run);
  }
}
