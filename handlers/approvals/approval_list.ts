import { sql } from "drizzle-orm";
import { cardIsWaiting, cards, choice, equals, pagesOf } from "svc";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { presenterFor } from "./present.ts";
import { assertVisible, isVisible } from "./visibility.ts";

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
  },
  byHand: ["detail"],
  descending: true,
});

export const handler: Handler<"approval_list"> = async (input, ctx) => {
  const page = await listCards(ctx, input, isVisible(ctx));
  return { approvals: page.map(await presenterFor(ctx, page.rows, input.detail)) };
};

export const recheck: Recheck<"approval_list"> = ({ data }, ctx) =>
  assertVisible(
    ctx,
    data.approvals.map(({ id }) => id),
  );
