import { ToolError } from "../../errors/tool-error.ts";
import type { CardNote, ErasedHandlers, ReadContext } from "../handler.ts";
import { stateOf } from "./rows.ts";
import type { Card } from "./tables.ts";

/** What the card's tool says about it at this moment. Only a waiting card has notes, since they inform a decision. */
export async function notesOn(ctx: ReadContext<never>, card: Card): Promise<CardNote[] | undefined> {
  const tool = ctx.catalog.tools.get(card.tool);
  if (tool?.effect !== "propose" || stateOf(card) !== "pending") return undefined;
  return (tool.handler as ErasedHandlers["proposal"]).notes?.(card.input, ctx as never).catch((error) => {
    // A card whose subject has gone must still be shown, so that it can be rejected.
    if (error instanceof ToolError) return undefined;
    throw error;
  });
}
