import { not, sql } from "drizzle-orm";
import { choice, equals, pagesOf } from "svc";
import {
  along,
  cardIsWaiting,
  cardNeedsAttention,
  cards,
  type Filter,
  isUuid,
  pathOf,
  pathsToOwn,
  rangeInPerson,
  rangeOfValue,
} from "svc/internal";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { presenterFor } from "./present.ts";
import { isVisible, recheckCards } from "./visibility.ts";

const rangeOfState = (state: string) => rangeOfValue(cards.state, sql.param(state));

const isProposedBy: Filter<string> = (value) =>
  isUuid(value)
    ? {
        value,
        where: (id) => sql`coalesce(${cards.key_id}, ${cards.member_id}) = ${id}`,
        paths: (id) => pathOf(rangeOfValue(cards.key_id, id), rangeInPerson(cards, id)),
      }
    : { variant: "nothing", where: () => sql`false` };

const listCards = pagesOf(cards, {
  filters: {
    state: along(
      choice(
        {
          pending: cardIsWaiting,
          expired: sql`${cards.state} in ('pending', 'expired') and not ${cardIsWaiting}`,
        },
        equals(cards.state),
      ),
      (given, state) =>
        state === "pending"
          ? pathOf(rangeOfState(state))
          : state === "expired"
            ? pathOf(rangeOfState("pending"), rangeOfState(state))
            : pathOf(rangeOfValue(cards.state, given)),
    ),
    tool: equals(cards.tool),
    proposer: isProposedBy,
    needs_attention: along(
      choice({ true: cardNeedsAttention, false: not(cardNeedsAttention) }),
      (_, isWanted) => (isWanted ? [[{ keys: ["id"], where: cardNeedsAttention }]] : []),
    ),
  },
  byHand: ["detail"],
  descending: true,
});

export const handler: Handler<"approval_list"> = async (input, ctx) => {
  const page = await listCards(ctx, input, {
    where: isVisible(ctx),
    paths: pathsToOwn(ctx, cards.member_id),
  });
  return { approvals: page.map(await presenterFor(ctx, page.rows, input.detail)) };
};

export const recheck: Recheck<"approval_list"> = ({ data }, ctx) => recheckCards(ctx, data.approvals);
