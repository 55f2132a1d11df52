import { type Card, listOf, overtakenBy, stateOf } from "svc/internal";
import type { Viewer } from "./visibility.ts";

/** What a card's state does not tell: that it is stale, or that it was executed and fell short. */
export async function warningOf(ctx: Viewer, card: Card): Promise<string | undefined> {
  if (card.unreached.length > 0)
    return `The mail server refused ${listOf(card.unreached, "and")}, so the mail went only to the other recipients.`;
  if (card.result?.untrusted === true && card.result.is_error === true)
    return "The remote tool was called, and answered with an error.";
  const overtaken = stateOf(card) === "pending" && (await overtakenBy(ctx, card));
  return overtaken ? `This card is stale. ${overtaken}` : undefined;
}
