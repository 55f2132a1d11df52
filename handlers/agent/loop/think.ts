import { randomBytes } from "node:crypto";
import { inArray, sql } from "drizzle-orm";
import { type EmittingTransaction, headOf, type JobTransaction, type ModelSettings, ToolError } from "svc";
import { addEvent, addMessage, addNotice, admitGuidance } from "../journal.ts";
import { endRun, lockRun, outstanding, queueStep, waitFor } from "../lifecycle.ts";
import { tokensIn } from "../model/history.ts";
import { ask, type Question, type Reply } from "../model/provider.ts";
import { nextQuestion } from "../model/question.ts";
import { type RunRow, runRows } from "../rows.ts";
import { calls, runs } from "../tables.ts";
import { isCurrent, type Turn } from "./turn.ts";

const MOST_CALLS = 100;
const LONGEST_TOOL_NAME = 200;

/** Asks the model, and stores its answer together with whatever follows from it. */
export async function think(turn: Turn, model: ModelSettings): Promise<void> {
  const next = await nextQuestion(turn.ctx, turn.run, await turn.delegate(), model);
  if (!next) {
    const message =
      "The goal and its guidance do not fit in the model's context. Put long text in an Artifact, or raise SVC_MODEL_CONTEXT.";
    throw new ToolError("PAYLOAD_TOO_LARGE", message);
  }
  const reply = await ask(model, next.question);
  const { input = next.estimatedTokens, output = tokensIn(reply.text + JSON.stringify(reply.calls)) } =
    reply.usage;
  await turn.ctx.transaction(async (transaction) => {
    const run = await lockRun(transaction, turn.run);
    // The answer has been paid for, even if the run was cancelled meanwhile.
    await charge(transaction, run, input, output, model.prices);
    if (isCurrent(run, turn.run)) await follow(transaction, run, reply, next.question);
  });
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
  if (run.had_setback)
    await runRows.update(transaction, run.id, { had_setback: false, replans: run.replans + 1 });
  const message_id = await addMessage(transaction, run, "model", reply.text);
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
    await addNotice(transaction, run, "That answer was cut off for its length. Say or do less at once.");

  if (reply.calls.length > 0 || reply.isCutOff || (await admitGuidance(transaction, run)))
    await queueStep(transaction, run);
  else if ((await outstanding(transaction, run)).isAny) await waitFor(transaction, run, "decision");
  else await endRun(transaction, run, { status: "completed", result: reply.text });
}
