import { and, eq, gt, isNull, or, type SQL, sql } from "drizzle-orm";
import { cardIsWaiting, cards } from "../../core/cards/tables.ts";
import { findAccount } from "../../identity/accounts.ts";
import { activeMemberships, splitMembership } from "../../identity/authenticate.ts";
import { dbOf, type Store } from "../../identity/store.ts";
import { apiKeys, members } from "../../identity/tables.ts";

export type Stake = NonNullable<Awaited<ReturnType<typeof stakeOf>>>;

/** What proving the address would end. It is nothing unless an invitation made the account. */
export async function atStake(store: Store, email: string): Promise<Stake | undefined> {
  const workspaceId = (await findAccount(store, email))?.only_workspace_id;
  return workspaceId ? stakeOf(store, email, eq(members.workspace_id, workspaceId)) : undefined;
}

/** What proving the address ended, if that was within the last day. */
export async function endedByProof(store: Store, email: string): Promise<Stake | undefined> {
  return stakeOf(store, email, sql`${members.reclaimed_at} > now() - interval '1 day'`, true);
}

async function stakeOf(store: Store, email: string, which: SQL, hasEnded = false) {
  const db = dbOf(store);
  const [row] = await activeMemberships(db, which).execute({ email });
  if (!row) return undefined;
  const { workspace, member } = splitMembership(row);
  // All that the proof ends gets the time of its transaction.
  const provenAt = db.select({ at: members.reclaimed_at }).from(members).where(eq(members.id, member.id));
  const isUnexpired = or(isNull(apiKeys.expires_at), gt(apiKeys.expires_at, sql`now()`));
  const keys = await db
    .select({ name: apiKeys.name })
    .from(apiKeys)
    .where(
      and(
        eq(apiKeys.workspace_id, workspace.id),
        eq(apiKeys.member_id, member.id),
        isUnexpired,
        hasEnded ? eq(apiKeys.revoked_at, provenAt) : isNull(apiKeys.revoked_at),
      ),
    )
    .orderBy(apiKeys.id);
  const isEnded = and(eq(cards.state, "withdrawn"), eq(cards.decided_at, provenAt));
  const cardCount = await db.$count(
    cards,
    and(
      eq(cards.workspace_id, workspace.id),
      eq(cards.member_id, member.id),
      hasEnded ? isEnded : cardIsWaiting,
    ),
  );
  return { workspace, member, keyNames: keys.map(({ name }) => name ?? "Unnamed"), cardCount };
}
