import { setTimeout as sleep } from "node:timers/promises";
import { SvcError } from "svc/client";
import { inert, type Printing, print } from "svc/internal/cli";
import type { SessionEvent } from "../../../generated/types.ts";
import { connectClient } from "./client.ts";
import { EventReader, eventText, POLL_MS } from "./events.ts";
import { Prompt } from "./prompt.ts";

const GREETING = "Type a message. During a run it is guidance, and Ctrl-C cancels the run. Ctrl-D leaves.";
const GUIDANCE_WAITS =
  "note     The agent reads this once an owner has decided its cards. Ctrl-C cancels the run.";
/** A poll is not retried, because retries would hold up the lines typed meanwhile. The next poll tries again. */
const ONE_TRY = { retries: 0, timeoutMs: 10_000 };

const isUnavailable = (error: unknown): error is SvcError =>
  error instanceof SvcError &&
  (error.code.endsWith("_FAILED") || error.status === 429 || (error.status ?? 0) >= 500);

/** At a terminal, lines are sent as they are typed. From a pipe, each is a turn, and waits for the one before. */
export async function chat(sessionId: string | undefined, { json }: Printing): Promise<void> {
  const client = connectClient();
  const isTerminal = Boolean(process.stdin.isTTY && process.stdout.isTTY) && !json;
  const silentRetries = isTerminal ? { onRetry() {} } : {};
  let reader = sessionId === undefined ? undefined : new EventReader(client, sessionId);
  const events: SessionEvent[] = [];
  /** The user's own messages, which the terminal showed as they were typed. */
  const typedSeqs = new Set<string>();
  let [hasUnread, isDisconnected] = [false, false];
  let interrupted: { runId: string; isSent: boolean } | undefined;

  const prompt = new Prompt(isTerminal, () => {
    const runId = reader?.isBusy ? reader.turn?.runId : undefined;
    if (runId === undefined || runId === interrupted?.runId) prompt.close();
    else interrupted = { runId, isSent: false };
  });
  const reportAs = (lead: string) => (error: unknown) => {
    if (!isTerminal || !(error instanceof SvcError)) throw error;
    prompt.say(inert(`error    ${lead} ${error.code}: ${error.message}`));
  };

  async function cancel(): Promise<void> {
    if (!interrupted || interrupted.isSent) return;
    interrupted.isSent = true;
    await client.run_cancel({ run_id: interrupted.runId }, silentRetries);
  }

  async function sendNext(): Promise<void> {
    const message = isTerminal || !reader?.isBusy ? prompt.lines.shift() : undefined;
    if (message === undefined) return;
    const session_id = reader?.sessionId;
    const { data } = await client.agent_session_turn_start({ message, session_id }, silentRetries);
    if (isTerminal) typedSeqs.add(data.seq);
    if (data.route === "guidance" && reader?.turn?.status === "awaiting_approval") prompt.say(GUIDANCE_WAITS);
    reader ??= new EventReader(client, data.session_id);
    hasUnread = true;
  }

  async function showNew(): Promise<void> {
    for await (const event of reader?.read(false, isTerminal ? ONE_TRY : {}) ?? []) {
      if (json) events.push(event);
      const text = json || typedSeqs.has(event.seq) ? undefined : eventText(event);
      if (text !== undefined) prompt.say(text);
    }
    [hasUnread, isDisconnected] = [false, false];
  }

  /** A run outlasts a restart of its server, and so does the chat. */
  function keepTrying(error: unknown): void {
    if (!isTerminal || !isUnavailable(error)) throw error;
    if (!isDisconnected) prompt.say(inert(`error    ${error.message} Still trying.`));
    isDisconnected = true;
  }

  try {
    await showNew();
    if (isTerminal) prompt.say(GREETING);
    while (
      !prompt.isClosed ||
      prompt.lines.length > 0 ||
      interrupted?.isSent === false ||
      (!isTerminal && reader?.isBusy)
    ) {
      await cancel().catch(reportAs("The run may still be going."));
      await sendNext().catch(reportAs("Not sent; the up arrow brings it back."));
      if (hasUnread || reader?.isBusy) await showNew().catch(keepTrying);
      await sleep(hasUnread || reader?.isBusy ? POLL_MS : 20);
    }
  } finally {
    prompt.close();
  }
  const goodbye = reader
    ? `\n${reader.isBusy ? "The run goes on. " : ""}To continue: svc session chat ${reader.sessionId}`
    : "";
  print({ json }, { session_id: reader?.sessionId ?? null, events }, goodbye);
}
