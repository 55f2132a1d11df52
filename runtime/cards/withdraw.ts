import { and, eq, inArray, sql } from "drizzle-orm";
import type { WriteDb } from "../storage/drizzle.ts";
import { cardIsWaiting, cards } from "./tables.ts";

/** Closes the waiting cards of keys that are revoked, or of a member who is deactivated. */
export async function withdrawCardsOf(
  { db, workspace }: { db: WriteDb; workspace: { id: string } },
  proposer: { keyIds: string[] } | { memberId: string },
): Promise<void> {
  const [isTheirs, reason] =
    "keyIds" in proposer
      ? [inArray(cards.key_id, proposer.keyIds), "Its key was revoked."]
      : [eq(cards.member_id, proposer.memberId), "Its member was deactivated."];
  await db
    .update(cards)
    .set({ state: "withdrawn", reason, decided_at: sql`now()`, updated_at: sql`now()` })
    .where(and(eq(cards.workspace_id, workspace.id), isTheirs, cardIsWaiting));
}
