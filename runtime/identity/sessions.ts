import { and, eq, gt, ne, sql } from "drizzle-orm";
import { statement } from "../storage/statement.ts";
import { activeMemberships, splitMembership } from "./authenticate.ts";
import type { Caller } from "./caller.ts";
import { dbOf, type Store } from "./store.ts";
import { members, sessions } from "./tables.ts";
import { hashToken, newSecret } from "./tokens.ts";

export const SESSION_SECONDS = 14 * 24 * 60 * 60;

export interface Person {
  email: string;
  /** Set for someone whose address nobody but that workspace has vouched for. */
  onlyWorkspaceId?: string | null;
}

/** A signed-in person, with a console caller for each workspace in which they are active right now. */
export interface ConsoleSession extends Person {
  token: string;
  startedAt: string;
  callers: Required<Omit<Caller, "key" | "run">>[];
}

/** Gives the token for the cookie. Only its hash is stored. */
export async function startSession(database: Store, { email, onlyWorkspaceId }: Person): Promise<string> {
  const token = newSecret();
  const expires_at = new Date(Date.now() + SESSION_SECONDS * 1000).toISOString();
  await dbOf(database)
    .insert(sessions)
    .values({ token_hash: hashToken(token), email, only_workspace_id: onlyWorkspaceId, expires_at });
  return token;
}

const selectSession = statement((db) =>
  db
    .select()
    .from(sessions)
    .where(and(eq(sessions.token_hash, sql.placeholder("hash")), gt(sessions.expires_at, sql`now()`))),
);
const selectMemberships = statement((db) => activeMemberships(db).orderBy(members.id));

export async function isSessionLive(database: Store, hash: string): Promise<boolean> {
  return (await selectSession({ session: database.acrossWorkspaces }, { hash })).length > 0;
}

export async function findSession(
  database: Store,
  token: string | undefined,
): Promise<ConsoleSession | undefined> {
  const everywhere = { session: database.acrossWorkspaces };
  const [session] = token ? await selectSession(everywhere, { hash: hashToken(token) }) : [];
  if (!session || !token) return undefined;
  const { email, only_workspace_id: onlyWorkspaceId } = session;
  const memberships = await selectMemberships(everywhere, { email });
  const reachable = memberships.filter(
    ({ workspaceId }) => onlyWorkspaceId === null || workspaceId === onlyWorkspaceId,
  );
  return {
    token,
    startedAt: session.created_at,
    email,
    onlyWorkspaceId,
    callers: reachable.map((row) => ({ door: "console", ...splitMembership(row) })),
  };
}

export async function endSessions(
  database: Store,
  which: { token: string } | { email: string; exceptToken?: string },
): Promise<void> {
  const isMeant =
    "token" in which
      ? eq(sessions.token_hash, hashToken(which.token))
      : and(
          eq(sessions.email, which.email),
          which.exceptToken ? ne(sessions.token_hash, hashToken(which.exceptToken)) : undefined,
        );
  await dbOf(database).delete(sessions).where(isMeant);
}
