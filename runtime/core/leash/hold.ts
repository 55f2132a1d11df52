// A write that its key's leash puts on a card.

import { and, eq, isNotNull } from "drizzle-orm";
import { ToolError } from "../../errors/tool-error.ts";
import type { Key } from "../../identity/caller.ts";
import type { Transaction } from "../../storage/database.ts";
import { drizzleOver } from "../../storage/drizzle.ts";
import { currentWorkspace } from "../../storage/workspace-table.ts";
import { counted } from "../../text/phrases.ts";
import type { CheckedCall } from "../call.ts";
import { cardIsWaiting, cards, type HeldBy } from "../cards/tables.ts";
import { lockLeash } from "./cap.ts";

/** Without a limit, a key that is stopped from changing records could bury the owners in cards instead. */
export const MOST_HELD_WRITES = 100;

/** Which part of its key's leash puts this call on a card, if any does. */
export function heldBy({ tool, caller: { key } }: CheckedCall, isOverCap: boolean): HeldBy | undefined {
  if (tool.effect !== "write") return undefined;
  if (isOverCap) return "hourly_cap";
  return key?.writeMode === "card" ? "write_mode" : undefined;
}

/** The start of the summary of a card that the cap holds. */
export const pastCap = ({ hourlyCap }: Key) =>
  `Past its key's cap of ${counted(hourlyCap ?? 0, "record")} an hour.`;

export async function assertRoomForCard(session: Transaction, key: Key): Promise<void> {
  await lockLeash({ session }, key);
  const isHeld = and(
    eq(cards.workspace_id, currentWorkspace),
    eq(cards.key_id, key.id),
    isNotNull(cards.held_by),
    cardIsWaiting,
  );
  if ((await drizzleOver(session).$count(cards, isHeld)) < MOST_HELD_WRITES) return;
  throw new ToolError(
    "FORBIDDEN",
    `This write needs an owner's approval, and ${MOST_HELD_WRITES} of this key's writes are waiting already. Nothing was changed or filed. Ask an owner to decide on them.`,
  );
}
