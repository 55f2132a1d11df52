import { and, eq, gt, isNull, or, sql } from "drizzle-orm";
import { ToolError } from "../errors/tool-error.ts";
import type { Database } from "../storage/database.ts";
import { findAccount, membershipsOf } from "./accounts.ts";
import { endSessions, startSession } from "./sessions.ts";
import { dbOf, type Store, withPerson } from "./store.ts";
import { accounts, invitations, members, workspaces } from "./tables.ts";
import { hashToken, newSecret } from "./tokens.ts";

export const INVITATION_PATH = "/app/sign-in/invitation";
const DAY_MS = 24 * 60 * 60 * 1000;

export const isUnusedInvitation = or(isNull(invitations.accepted_at), eq(invitations.is_reopened, true));

const isOpen = (secret: string) =>
  and(
    eq(invitations.token_hash, hashToken(secret)),
    isUnusedInvitation,
    gt(invitations.expires_at, sql`now()`),
  );

/** A link to show once, and what to store of it in `invitations`. */
export function newInvitationLink(
  publicUrl: string,
  days = 7,
): Record<"url" | "token_hash" | "expires_at", string> {
  const secret = newSecret();
  return {
    url: `${publicUrl}${INVITATION_PATH}/${secret}`,
    token_hash: hashToken(secret),
    expires_at: new Date(Date.now() + days * DAY_MS).toISOString(),
  };
}

export async function findInvitation(store: Store, secret: string) {
  const [found] = await dbOf(store)
    .select({
      email: members.email,
      workspaceId: workspaces.id,
      workspaceName: workspaces.name,
      isReopened: invitations.is_reopened,
    })
    .from(invitations)
    .innerJoin(
      members,
      and(eq(members.workspace_id, invitations.workspace_id), eq(members.id, invitations.member_id)),
    )
    .innerJoin(workspaces, eq(workspaces.id, invitations.workspace_id))
    .where(and(isOpen(secret), eq(members.status, "active")));
  return found;
}

/** Gives a session's token, to the first caller only. The inviter has seen the link, so it does not prove the address. */
export async function acceptInvitation(database: Database, secret: string): Promise<string | undefined> {
  const invitation = await findInvitation(database, secret);
  if (!invitation) return undefined;
  const { email, workspaceId, isReopened } = invitation;
  return withPerson(database, email, async (store) => {
    const db = dbOf(store);
    const accepted = await db
      .update(invitations)
      .set({ accepted_at: sql`now()`, is_reopened: false })
      .where(isOpen(secret))
      .returning();
    if (accepted.length === 0) return undefined;
    const account = await findAccount(store, email);
    if (isReopened && account?.only_workspace_id === workspaceId) {
      // If someone else has used the link, the member finds out by being locked out.
      await db.update(accounts).set({ password_hash: null }).where(eq(accounts.email, email));
      await endSessions(store, { email });
      return startSession(store, { email, onlyWorkspaceId: workspaceId });
    }
    if (account || (await membershipsOf(store, email)).length > 1) {
      throw new ToolError(
        "FORBIDDEN",
        `An invitation cannot sign in ${email}, which is known here already. Sign in another way, and the workspace will be in your menu.`,
      );
    }
    await db.insert(accounts).values({ email, only_workspace_id: workspaceId });
    return startSession(store, { email, onlyWorkspaceId: workspaceId });
  });
}
