import { details, type Printing, print } from "svc/internal/cli";
import type { SessionEvent } from "../../../generated/types.ts";
import { connectClient } from "./client.ts";
import { EventReader, eventText } from "./events.ts";

interface Following extends Printing {
  follow?: boolean;
}

export async function send(
  session_id: string | undefined,
  words: string[],
  flags: Following & { idempotencyKey?: string },
): Promise<void> {
  const client = connectClient();
  const { data } = await client.agent_session_turn_start(
    { message: words.join(" "), session_id },
    { idempotencyKey: flags.idempotencyKey },
  );
  const { receipt: _, ...turn } = data;
  const summary = details(Object.entries({ session: turn.session_id, run: turn.run_id, route: turn.route }));
  if (!flags.follow) return print(flags, turn, summary);

  if (!flags.json) console.log(`${summary}\n`);
  const reader = new EventReader(client, turn.session_id);
  const events = await show(reader, Number(turn.seq) - 1, flags);
  if (flags.json) print(flags, { ...turn, events }, "");
  if (reader.turn?.status !== "completed") process.exitCode = 1;
}

export async function events(
  sessionId: string,
  { after = 0, ...flags }: Following & { after?: number },
): Promise<void> {
  const events = await show(new EventReader(connectClient(), sessionId), after, flags);
  if (flags.json) print(flags, { events, next_after_seq: events.at(-1)?.seq ?? String(after) }, "");
}

/** Earlier events are read too, since they tell whether a turn is under way. */
async function show(
  reader: EventReader,
  after: number,
  { follow, json }: Following,
): Promise<SessionEvent[]> {
  const events: SessionEvent[] = [];
  for await (const event of reader.read(follow)) {
    if (Number(event.seq) <= after) continue;
    const text = json ? undefined : eventText(event);
    if (json) events.push(event);
    if (text !== undefined) console.log(text);
  }
  return events;
}
