import { and, inArray } from "drizzle-orm";
import { cards, isUuid, obstacleTo, stateOf, withheldCards } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { isVisible } from "./visibility.ts";
import { kindOf } from "./words/kind.ts";
import { recordsNamedOn } from "./words/records.ts";
import { obstacleInWords, writeInWords } from "./words/write.ts";

export const handler: Handler<"approval_explain"> = async ({ ids, only_words }, ctx) => {
  const found = await ctx.db
    .select()
    .from(cards)
    .where(and(isVisible(ctx), inArray(cards.id, ids.filter(isUuid))));
  const withheld = await withheldCards(ctx, found);
  const writes = found.filter(
    (card) => !withheld.has(card) && ctx.catalog.tools.get(card.tool)?.effect === "write",
  );
  const named = await recordsNamedOn(ctx, writes);
  const explained = [];
  // One at a time, since each rehearsal holds a connection and may lock rows that the next one needs.
  for (const card of found) {
    if (withheld.has(card)) {
      const title = `${kindOf(ctx.catalog, card.tool)} (you may not read this card)`;
      explained.push({ id: card.id, title, fields: [] });
      continue;
    }
    const words = writes.includes(card)
      ? writeInWords(ctx.catalog, card, named)
      : { title: card.summary, fields: [] };
    const error = !only_words && stateOf(card) === "pending" ? await obstacleTo(ctx, card) : undefined;
    explained.push({
      id: card.id,
      ...words,
      // A new version of a Brief makes its other cards stale too.
      target: card.tool === "brief_propose_edit" ? `brief ${card.input.space}` : (card.target ?? undefined),
      obstacle: error && obstacleInWords(ctx.catalog, card, named, error),
    });
  }
  return { cards: explained };
};
