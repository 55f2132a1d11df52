import { clearLine, createInterface, cursorTo } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import type { SessionEvent } from "../../../generated/types.ts";
import { SvcError } from "../../client/errors.ts";
import { EventReader, eventText, POLL_MS } from "../agent/events.ts";
import { connectClient } from "../callers/typed-client.ts";
import { inert, type Printing, print } from "../output.ts";

const GREETING = "Type a message. During a run it is guidance, and Ctrl-C cancels the run. Ctrl-D leaves.";

/** At a terminal, lines are sent as they are typed. From a pipe, each is a turn, and waits for the one before. */
export async function chat(sessionId: string | undefined, { json }: Printing): Promise<void> {
  const client = connectClient();
  const isTerminal = Boolean(process.stdin.isTTY && process.stdout.isTTY) && !json;
  let reader = sessionId === undefined ? undefined : new EventReader(client, sessionId);
  const events: SessionEvent[] = [];
  /** The terminal has shown these already, as they were typed. */
  const typedSeqs = new Set<string>();
  const unsent: string[] = [];
  let [isClosed, isInterrupted] = [false, false];

  const terminal = createInterface({
    input: process.stdin,
    output: isTerminal ? process.stdout : undefined,
    prompt: "you      ",
  });
  const prompt = () => isTerminal && !isClosed && terminal.prompt(true);
  terminal.on("line", (line) => {
    if (line.trim()) unsent.push(line);
    prompt();
  });
  terminal.on("close", () => {
    isClosed = true;
  });
  terminal.on("SIGINT", () => {
    if (reader?.isBusy && !isInterrupted) isInterrupted = true;
    else terminal.close();
  });

  function say(text: string | undefined): void {
    if (text === undefined || json) return;
    if (isTerminal) clearLine(process.stdout, 0) && cursorTo(process.stdout, 0);
    console.log(text);
    prompt();
  }

  async function sendNext(): Promise<void> {
    if (isInterrupted && reader?.turn) await client.run_cancel({ run_id: reader.turn.runId });
    const message = isTerminal || !reader?.isBusy ? unsent.shift() : undefined;
    if (message === undefined) return;
    const { data } = await client.agent_session_turn_start({ message, session_id: reader?.sessionId });
    if (isTerminal) typedSeqs.add(data.seq);
    reader ??= new EventReader(client, data.session_id);
  }

  async function showNew(): Promise<void> {
    for await (const event of reader?.read() ?? []) {
      if (json) events.push(event);
      if (!typedSeqs.has(event.seq)) say(eventText(event));
    }
  }

  try {
    await showNew();
    if (isTerminal) say(GREETING);
    while (!isClosed || unsent.length > 0 || (!isTerminal && reader?.isBusy)) {
      const isWorthPolling = reader?.isBusy || unsent.length > 0;
      await sendNext().catch((error) => {
        if (!isTerminal || !(error instanceof SvcError)) throw error;
        say(inert(`error    ${error.code}: ${error.message}`));
      });
      isInterrupted = false;
      if (isWorthPolling) await showNew();
      await sleep(reader?.isBusy ? POLL_MS : 20);
    }
  } finally {
    terminal.close();
  }
  const goodbye = reader
    ? `\n${reader.isBusy ? "The run goes on. " : ""}To continue: svc session chat ${reader.sessionId}`
    : "";
  print({ json }, { session_id: reader?.sessionId ?? null, events }, goodbye);
}
