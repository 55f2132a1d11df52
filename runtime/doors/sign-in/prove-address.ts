// The ways in which a person shows that an address is theirs: a link that was mailed to it, or the identity provider.
import { and, eq, inArray, isNull, sql } from "drizzle-orm";
import { withdrawCardsOf } from "../../core/cards/withdraw.ts";
import { closeInvitations, findAccount, isActiveSomewhere, memberIds } from "../../identity/accounts.ts";
import { isUnusedInvitation } from "../../identity/invitations.ts";
import { findLink, isLiveLink } from "../../identity/links.ts";
import { endSessions, startSession } from "../../identity/sessions.ts";
import { dbOf, type Store, withPerson } from "../../identity/store.ts";
import { assertNotSuspended, suspendedAt } from "../../identity/suspension.ts";
import { accounts, apiKeys, invitations, members, signInLinks } from "../../identity/tables.ts";
import type { Database } from "../../storage/database.ts";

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
    .where(and(inArray(invitations.inviter_id, theirIds), isUnusedInvitation));
}

/** Gives a session's token, to the first caller only. */
export async function spendLink(database: Database, secret: string): Promise<string | undefined> {
  const link = await findLink(database, secret);
  if (!link) return undefined;
  return withPerson(database, link.email, async (store) => {
    const spent = await dbOf(store).delete(signInLinks).where(isLiveLink(secret)).returning();
    if (spent.length === 0) return undefined;
    await proveAddress(store, link.email);
    return startSession(store, link);
  });
}

/**
 * Whether the provider's subject may act as this address. The first one to come with it is kept, so that an
 * address which the provider later gives to someone else does not bring the account along.
 */
export async function bindSubject(
  database: Database,
  email: string,
  issuer: string,
  subject: string,
): Promise<boolean> {
  const [known] = await dbOf(database)
    .select()
    .from(accounts)
    .where(and(eq(accounts.email, email), isNull(suspendedAt)));
  if (known?.oidc_issuer === issuer) return known.oidc_subject === subject;
  return withPerson(database, email, async (store) => {
    await assertNotSuspended(store);
    const account = await findAccount(store, email);
    if (account?.oidc_issuer === issuer) return account.oidc_subject === subject;
    if (!(await isActiveSomewhere(store, email))) return false;
    await proveAddress(store, email);
    await dbOf(store)
      .update(accounts)
      .set({ oidc_issuer: issuer, oidc_subject: subject })
      .where(eq(accounts.email, email));
    return true;
  });
}
