// The installation may have gone on after the backup. Whatever it could have done since must not be done again.
import { inArray, sql } from "drizzle-orm";
import { cardClosed } from "../cards/closed.ts";
import { cards } from "../cards/tables.ts";
import type { Services } from "../core/services.ts";
import { jobTransaction } from "../jobs/transaction.ts";
import type { Transaction } from "../storage/database.ts";
import { query } from "../storage/driver.ts";
import { ALL_WORKSPACES_SETTING, WORKSPACE_ROLE, WORKSPACE_SETTING } from "../storage/workspace-table.ts";

const CHECK_FIRST =
  "It was open in the backup that was restored, and may have been carried out since. Check before you propose it anew.";

/** These may have been spent or ended since. */
const SIGN_INS = ["svc_sign_in_links", "svc_device_grants", "svc_sessions"];

/** An accepted one stays, since it also records that its member's address is unproven. */
const END_INVITATIONS =
  "update svc_invitations set expires_at = least(expires_at, now()) where accepted_at is null";

const BIND = `select set_config('${WORKSPACE_SETTING}', $1, true), set_config('${ALL_WORKSPACES_SETTING}', '', true),
  set_config('role', $2, true)`;

interface Settling extends Pick<Services, "catalog" | "queue"> {
  session: Transaction;
  bypassesRowSecurity: boolean;
}

/** It leaves the transaction bound to a workspace, and gives the number of cards that it closed. */
export async function settle(settling: Settling, workspaces: string[]): Promise<number> {
  const { session, catalog, bypassesRowSecurity } = settling;
  await session.runAll([...SIGN_INS.map((table) => query(`delete from ${table}`)), query(END_INVITATIONS)]);
  let closedCards = 0;
  for (const workspaceId of workspaces) {
    await session.run(query(BIND, workspaceId, bypassesRowSecurity ? WORKSPACE_ROLE : "none"));
    const transaction = jobTransaction(settling, session, workspaceId);
    const close = (states: (typeof cards.$inferSelect.state)[], changes: object) =>
      transaction.db
        .update(cards)
        .set({ ...changes, updated_at: sql`now()` })
        .where(inArray(cards.state, states))
        .returning({ id: cards.id, run_id: cards.run_id });
    const closed = [
      ...(await close(["pending", "approved"], {
        state: "expired",
        reason: CHECK_FIRST,
        expires_at: sql`least(${cards.expires_at}, now())`,
      })),
      ...(await close(["executing"], {
        state: "outcome_unknown",
        error: { code: "UNAVAILABLE", message: CHECK_FIRST },
      })),
    ];
    for (const card of closed) cardClosed(transaction, card);
    closedCards += closed.length;
    for (const step of catalog.afterRestore) await step(transaction);
  }
  return closedCards;
}
