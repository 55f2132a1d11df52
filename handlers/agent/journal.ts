import { and, desc, eq, isNotNull, isNull, ne, or, sql } from "drizzle-orm";
import type { JobTransaction } from "svc";
import type { RunRow } from "./rows.ts";
import { events, messages, sessions } from "./tables.ts";

type Detail = (typeof events.$inferInsert)["detail"];

export const threadOf = (run: RunRow) => (run.ancestor_ids.length === 0 ? run.session_id : run.id);

/** The number comes from the session's row, whose lock lasts until the commit. So events become visible in order. */
export async function addEvent(
  { db }: JobTransaction,
  run: RunRow,
  type: string,
  detail: Detail,
): Promise<number> {
  const [session] = await db
    .update(sessions)
    .set({ last_seq: sql`${sessions.last_seq} + 1`, updated_at: sql`now()` })
    .where(eq(sessions.id, run.session_id))
    .returning({ seq: sessions.last_seq });
  const seq = session?.seq as number;
  await db.insert(events).values({ session_id: run.session_id, seq, run_id: run.id, type, detail });
  return seq;
}

const nextPosition = (run: RunRow) =>
  sql`(select coalesce(max(${messages.position}), 0) + 1 from ${messages} where ${messages.thread_id} = ${threadOf(run)})`;

/** Adds to what the model is shown, and gives the message's id. The caller holds the session. */
export async function addMessage(
  { db }: JobTransaction,
  run: RunRow,
  author: (typeof messages.$inferInsert)["author"],
  text: string,
  thinking?: Pick<typeof messages.$inferInsert, "reasoning" | "provider_data">,
): Promise<string> {
  const values = {
    thread_id: threadOf(run),
    run_id: run.id,
    position: nextPosition(run),
    author,
    text,
    ...thinking,
  };
  const [message] = await db.insert(messages).values(values).returning({ id: messages.id });
  return message?.id as string;
}

export async function addNotice(transaction: JobTransaction, run: RunRow, text: string): Promise<void> {
  await addMessage(transaction, run, "service", text);
}

/** It joins the history at the next boundary, since the model may be answering what came before. */
export async function addGuidance(transaction: JobTransaction, run: RunRow, text: string): Promise<void> {
  await transaction.db
    .insert(messages)
    .values({ thread_id: threadOf(run), run_id: run.id, author: "person", text });
}

/** Whether a person has said something since the model last answered. Guidance that has no position sorts first. */
export async function hasUnheardGuidance({ db }: JobTransaction, run: RunRow): Promise<boolean> {
  const [last] = await db
    .select({ author: messages.author, position: messages.position })
    .from(messages)
    .where(and(eq(messages.thread_id, threadOf(run)), ne(messages.author, "service")))
    .orderBy(desc(messages.position))
    .limit(1);
  // A thread's first message is its goal.
  return last?.author === "person" && last.position !== 1;
}

/** Drops what the models of the run's thread thought, and gives whether there was any. */
export async function forgetThinking({ db }: JobTransaction, run: RunRow): Promise<boolean> {
  const hasAny = or(isNotNull(messages.reasoning), isNotNull(messages.provider_data));
  const changed = await db
    .update(messages)
    .set({ reasoning: null, provider_data: null })
    .where(and(eq(messages.thread_id, threadOf(run)), hasAny))
    .returning({ id: messages.id });
  return changed.length > 0;
}

/** The guidance that has come since the model was last asked. */
export function waitingGuidance({ db }: JobTransaction, run: RunRow): Promise<{ id: string }[]> {
  const isWaiting = and(eq(messages.thread_id, threadOf(run)), isNull(messages.position));
  return db.select({ id: messages.id }).from(messages).where(isWaiting).orderBy(messages.id);
}

/** Gives whether there was any. */
export async function admitGuidance(transaction: JobTransaction, run: RunRow): Promise<boolean> {
  const waiting = await waitingGuidance(transaction, run);
  for (const { id } of waiting)
    await transaction.db
      .update(messages)
      .set({ position: nextPosition(run) })
      .where(eq(messages.id, id));
  return waiting.length > 0;
}
