import { eq } from "drizzle-orm";
import { ToolError } from "../errors/tool-error.ts";
import type { Database } from "../storage/database.ts";
import { addressOf, closeInvitations, findAccount } from "./accounts.ts";
import { endLinks } from "./links.ts";
import { hashPassword, matchesHash } from "./scrypt.ts";
import { type ConsoleSession, endSessions, findSession, startSession } from "./sessions.ts";
import { dbOf, withPerson } from "./store.ts";
import { assertNotSuspended } from "./suspension.ts";
import { accounts } from "./tables.ts";
import { countAttempt, forgetAttempts } from "./throttle.ts";

export const PASSWORD_LENGTH = { least: 12, most: 256 };
const FRESH_SESSION_MS = 15 * 60 * 1000;

/** Gives a session's token. */
export async function signInWithPassword(
  database: Database,
  typedEmail: string,
  password: string,
): Promise<string> {
  const refusal = new ToolError("FORBIDDEN", "That address and password do not match.");
  const email = addressOf(typedEmail);
  if (email === undefined) throw refusal;
  await assertNotSuspended(database);
  await countAttempt(database, "password", email);
  const hash = (await findAccount(database, email))?.password_hash;
  if (!(await matchesHash(password, hash))) throw refusal;
  return withPerson(database, email, async (store) => {
    // Hashing is slow, and the password may have ended meanwhile.
    const account = await findAccount(store, email);
    if (!account || account.password_hash !== hash) throw refusal;
    await forgetAttempts(store, "password", email);
    if (account.only_workspace_id === null) await closeInvitations(store, email);
    return startSession(store, { email, onlyWorkspaceId: account.only_workspace_id });
  });
}

/** Someone who has only just signed in is not asked for the old password, which is how a lost one is replaced. */
export function isFresh({ startedAt }: ConsoleSession): boolean {
  return Date.now() - Date.parse(startedAt) < FRESH_SESSION_MS;
}

export async function setPassword(
  database: Database,
  session: ConsoleSession,
  password: string,
  current: string,
): Promise<void> {
  const { email, token, onlyWorkspaceId } = session;
  const { least, most } = PASSWORD_LENGTH;
  if (password.length < least || password.length > most)
    throw new ToolError("INVALID_FIELD", `A password has ${least} to ${most} characters.`);
  const oldHash = (await findAccount(database, email))?.password_hash;
  if (oldHash && !isFresh(session)) {
    await countAttempt(database, "password", email);
    if (!(await matchesHash(current, oldHash)))
      throw new ToolError("FORBIDDEN", "That is not your current password.");
  }
  const password_hash = await hashPassword(password);
  await withPerson(database, email, async (store) => {
    if (!(await findSession(store, token)))
      throw new ToolError("FORBIDDEN", "This session has ended. Sign in again.");
    await dbOf(store)
      .insert(accounts)
      .values({ email, password_hash, only_workspace_id: onlyWorkspaceId })
      .onConflictDoUpdate({ target: accounts.email, set: { password_hash } });
    await endSessions(store, { email, exceptToken: token });
    await endLinks(store, email);
    await forgetAttempts(store, "password", email);
  });
}

/** The person's sessions end with it. They can set another after signing in by a link or a provider. */
export function removePassword(database: Database, email: string): Promise<void> {
  return withPerson(database, email, async (store) => {
    await dbOf(store).update(accounts).set({ password_hash: null }).where(eq(accounts.email, email));
    await endSessions(store, { email });
  });
}
