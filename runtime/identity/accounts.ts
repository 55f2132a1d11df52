import { and, eq, inArray, isNull, sql } from "drizzle-orm";
import { withdrawCardsOf } from "../cards/withdraw.ts";
import { formats } from "../contract/formats.ts";
import { endSessions } from "./sessions.ts";
import { dbOf, type Store } from "./store.ts";
import { isSuspended } from "./suspension.ts";
import { accounts, apiKeys, invitations, members } from "./tables.ts";

/** An address as it is stored, or nothing if the text is none. */
export function addressOf(text: unknown): string | undefined {
  return typeof text === "string" && formats.email(text.trim()) ? text.trim().toLowerCase() : undefined;
}

export async function findAccount(store: Store, email: string) {
  const [account] = await dbOf(store).select().from(accounts).where(eq(accounts.email, email));
  return account;
}

/** In every workspace, active or not. */
export function membershipsOf(store: Store, email: string) {
  return dbOf(store)
    .select({ id: members.id, status: members.status })
    .from(members)
    .where(eq(members.email, email));
}

/** Nobody counts as active while a restore is suspended, since they may have been deactivated after the backup. */
export async function isActiveSomewhere(store: Store, email: string): Promise<boolean> {
  if (await isSuspended(store)) return false;
  return (await membershipsOf(store, email)).some(({ status }) => status === "active");
}

const memberIds = (store: Store, email: string) =>
  dbOf(store).select({ id: members.id }).from(members).where(eq(members.email, email));

/** Only for a proven address, which needs no invitation and should not be listed as waiting on one. */
export async function closeInvitations(store: Store, email: string): Promise<void> {
  await dbOf(store)
    .delete(invitations)
    .where(inArray(invitations.member_id, memberIds(store, email)));
}

/**
 * Records that whoever is signing in owns the address. If an invitation made the account, the inviter may have been
 * the one using it, so every way in that it has gathered ends here. Call it inside `withPerson`.
 */
export async function proveAddress(store: Store, email: string): Promise<void> {
  const db = dbOf(store);
  const theirIds = memberIds(store, email);
  await closeInvitations(store, email);
  const account = await findAccount(store, email);
  if (!account) await db.insert(accounts).values({ email });
  if (!account?.only_workspace_id) return;

  await db
    .update(accounts)
    .set({ only_workspace_id: null, password_hash: null })
    .where(eq(accounts.email, email));
  await endSessions(store, { email });
  await db
    .update(apiKeys)
    .set({ revoked_at: sql`now()`, updated_at: sql`now()` })
    .where(
      and(
        eq(apiKeys.workspace_id, account.only_workspace_id),
        inArray(apiKeys.member_id, theirIds),
        isNull(apiKeys.revoked_at),
      ),
    );
  const workspace = { id: account.only_workspace_id };
  const reclaimed = await db
    .update(members)
    .set({ reclaimed_at: sql`now()` })
    .where(and(eq(members.workspace_id, workspace.id), eq(members.email, email)))
    .returning({ id: members.id });
  for (const { id } of reclaimed) {
    await withdrawCardsOf({ db }, { memberId: id }, "It was filed before its member's address was proven.");
  }
  await db
    .update(invitations)
    .set({ expires_at: sql`now()` })
    .where(and(inArray(invitations.inviter_id, theirIds), isNull(invitations.accepted_at)));
}
