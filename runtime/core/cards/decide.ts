import { ToolError } from "../../errors/tool-error.ts";
import type { WriteContext } from "../handler.ts";
import { EXECUTE_CARD } from "../jobs/handles.ts";
import { cardClosed } from "./closed.ts";
import { withheldCards } from "./guards.ts";
import { cardRows, stateOf } from "./rows.ts";
import type { Card } from "./tables.ts";

export type Decision = "approved" | "rejected" | "withdrawn";

/**
 * Whatever a catalog entry says, only an owner in the console approves or rejects.
 * A proposer there may also withdraw.
 */
export async function decideCard(
  ctx: WriteContext<never>,
  id: string,
  decision: Decision,
  reason?: string,
): Promise<Card> {
  const { member, key, door } = ctx;
  // The lock makes two owners take turns, so the second finds it decided.
  const card = await cardRows.lock(ctx, id);
  const mayDecide = member?.role === "owner" || (decision === "withdrawn" && member?.id === card.member_id);
  if (door !== "console" || key || !member || !mayDecide) {
    throw new ToolError("FORBIDDEN", "Only an owner, in the console, decides on a card.");
  }
  const state = stateOf(card);
  if (state !== "pending")
    throw new ToolError("STATE_CONFLICT", `This card is ${state.replace("_", " ")} already.`);
  if (decision === "approved") {
    const { db, session, catalog, mayUse, mayCall } = ctx;
    if ((await withheldCards({ db, session, catalog, mayUse, mayCall, member }, [card])).size > 0)
      throw new ToolError("FORBIDDEN", "You may not read this card, so you cannot approve it.");
    ctx.enqueue(EXECUTE_CARD, { id: card.id });
  } else cardClosed(ctx, card);
  return cardRows.update(ctx, id, {
    state: decision,
    reason,
    decided_by: member.id,
    decided_at: new Date().toISOString(),
  });
}
