import { and, eq, gte, inArray, ne, or } from "drizzle-orm";
import { currentWorkspace } from "../../storage/workspace-table.ts";
import type { ReadContext } from "../handler.ts";
import { type Card, cards } from "./tables.ts";

const WHAT_IT_DID: Partial<Record<Card["state"], string>> = {
  executing: "is being carried out",
  executed: "was carried out after this one was filed",
  outcome_unknown: "may have been carried out after this one was filed",
};

/** Says why the card is stale, if another with its target is acting, or may have acted since this one was filed. */
export async function overtakenBy(
  { db }: Pick<ReadContext, "db">,
  { id, target, created_at }: Pick<Card, "id" | "target" | "created_at">,
): Promise<string | undefined> {
  if (target === null) return undefined;
  const hasActedSince = and(
    inArray(cards.state, ["executed", "outcome_unknown"]),
    gte(cards.finished_at, created_at),
  );
  const [other] = await db
    .select({ state: cards.state })
    .from(cards)
    .where(
      and(
        eq(cards.workspace_id, currentWorkspace),
        eq(cards.target, target),
        ne(cards.id, id),
        or(eq(cards.state, "executing"), hasActedSince),
      ),
    )
    .limit(1);
  return other && `Another card for the same action ${WHAT_IT_DID[other.state]}.`;
}
