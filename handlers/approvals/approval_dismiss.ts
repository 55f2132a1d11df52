import { and, eq, sql } from "drizzle-orm";
import { cardNeedsAttention, cards, currentWorkspace } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { present } from "./present.ts";
import { visibleCard } from "./visibility.ts";

export const handler: Handler<"approval_dismiss"> = async ({ approval_id }, ctx) => {
  const { id } = await visibleCard(ctx, approval_id);
  const [card] = await ctx.db
    .update(cards)
    .set({ dismissed_by: ctx.member.id, dismissed_at: sql`now()` })
    .where(and(eq(cards.workspace_id, currentWorkspace), eq(cards.id, id), cardNeedsAttention))
    .returning();
  if (!card)
    throw ctx.error("STATE_CONFLICT", "This card is dismissed already, or nothing went wrong with it.");
  return present(ctx, card);
};
