import { and } from "drizzle-orm";
import { cardIsWaiting, cards } from "svc/internal";
import { isVisibleToMember, type Viewer } from "./visibility.ts";

/** A count tells nothing of a card, so it does not depend on the key's scopes. */
export async function approvalPulse(ctx: Viewer): Promise<{ waiting: number }> {
  return { waiting: await ctx.db.$count(cards, and(isVisibleToMember(ctx), cardIsWaiting)) };
}
