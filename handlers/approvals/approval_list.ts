import { not, sql } from "drizzle-orm";
import { choice, equals, matching, pagesOf } from "svc";
import { cardIsWaiting, cardNeedsAttention, cards } from "svc/internal";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { presenterFor } from "./present.ts";
import { isVisible, recheckCards } from "./visibility.ts";

const listCards = pagesOf(cards, {
  filters: {
    state: choice(
      {
        pending: cardIsWaiting,
        expired: sql`${cards.state} in ('pending', 'expired') and not ${cardIsWaiting}`,
      },
      equals(cards.state),
    ),
    tool: equals(cards.tool),
    proposer: matching<string>(
      (id) => sql`coalesce(${cards.key_id}, ${cards.member_id})::text = lower(${id})`,
    ),
    needs_attention: choice({ true: cardNeedsAttention, false: not(cardNeedsAttention) }),
  },
  byHand: ["detail"],
  descending: true,
});

export const handler: Handler<"approval_list"> = async (input, ctx) => {
  const page = await listCards(ctx, input, isVisible(ctx));
  return { approvals: page.map(await presenterFor(ctx, page.rows, input.detail)) };
};

export const recheck: Recheck<"approval_list"> = ({ data }, ctx) => recheckCards(ctx, data.approvals);
