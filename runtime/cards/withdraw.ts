import { and, eq, sql } from "drizzle-orm";
import type { WriteDb } from "../storage/drizzle.ts";
import { cardIsWaiting, cards } from "./tables.ts";

/** Closes the waiting cards of a key, a member or a run that can no longer stand behind them. */
export async function withdrawCardsOf(
  { db }: { db: WriteDb },
  proposer: { keyId: string } | { memberId: string } | { runId: string },
  reason: string,
): Promise<void> {
  const isTheirs =
    "keyId" in proposer
      ? eq(cards.key_id, proposer.keyId)
      : "runId" in proposer
        ? eq(cards.run_id, proposer.runId)
        : eq(cards.member_id, proposer.memberId);
  await db
    .update(cards)
    .set({ state: "withdrawn", reason, decided_at: sql`now()`, updated_at: sql`now()` })
    .where(and(isTheirs, cardIsWaiting));
}
