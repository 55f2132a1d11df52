import { and, eq, getTableName, gt, isNull, or, type SQL, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Door } from "../contract/definitions.ts";
import { ToolError } from "../errors/tool-error.ts";
import { batched } from "../storage/batched.ts";
import type { Database } from "../storage/database.ts";
import type { ReadDb } from "../storage/drizzle.ts";
import { statement } from "../storage/statement.ts";
import type { Caller, Member, Workspace } from "./caller.ts";
import { dbOf } from "./store.ts";
import { isKeyUnsuspended } from "./suspension.ts";
import { apiKeys, members, oauthTokens, workspaces } from "./tables.ts";
import { hashToken, looksLikeAccessToken, looksLikeToken } from "./tokens.ts";

export const membershipColumns = {
  workspaceId: workspaces.id,
  org: workspaces.org,
  name: workspaces.name,
  plan: workspaces.plan,
  timeZone: workspaces.time_zone,
  memberId: members.id,
  email: members.email,
  role: members.role,
  seat: members.seat,
  deniedModules: members.denied_modules,
};

type Membership = Omit<Workspace & Member, "id"> & { workspaceId: string; memberId: string };

export function splitMembership(row: Membership) {
  const { org, name, plan, timeZone, email, role, seat, deniedModules } = row;
  return {
    workspace: { id: row.workspaceId, org, name, plan, timeZone },
    member: { id: row.memberId, email, role, seat, deniedModules },
  };
}

export const isKeysMember = and(
  eq(members.workspace_id, apiKeys.workspace_id),
  eq(members.id, apiKeys.member_id),
);

/** For a query that has joined the key's member. */
export const isKeyLive = and(
  isNull(apiKeys.revoked_at),
  or(isNull(apiKeys.expires_at), gt(apiKeys.expires_at, sql`now()`)),
  isKeyUnsuspended,
  eq(members.status, "active"),
);

export const isTokensKey = and(
  eq(apiKeys.workspace_id, oauthTokens.workspace_id),
  eq(apiKeys.id, oauthTokens.key_id),
);

type HashColumn = typeof apiKeys.token_hash | typeof oauthTokens.token_hash;

/** The one row that a join finds by its key. Joined in the usual way, small tables are read whole for every call. */
const rowBy = (db: ReadDb, table: PgTable, key: SQL | undefined) =>
  db
    .select()
    .from(table)
    .where(key)
    .limit(sql`1` as never)
    .as(getTableName(table));

const keysWith = (db: ReadDb, hash: HashColumn) =>
  db
    .select({
      ...membershipColumns,
      hash,
      keyId: apiKeys.id,
      scopes: apiKeys.scopes,
      writeMode: apiKeys.write_mode,
      hourlyCap: apiKeys.hourly_cap,
    })
    .from(apiKeys)
    .crossJoinLateral(rowBy(db, members, isKeysMember))
    .crossJoinLateral(rowBy(db, workspaces, eq(workspaces.id, apiKeys.workspace_id)));

const isAsked = (hash: HashColumn) => sql`${hash} = any(${sql.placeholder("hashes")})`;

const selectByOwnToken = statement((db) =>
  keysWith(db, apiKeys.token_hash).where(and(isAsked(apiKeys.token_hash), isKeyLive)),
);
const selectByAccessToken = statement((db) =>
  keysWith(db, oauthTokens.token_hash)
    .innerJoin(oauthTokens, isTokensKey)
    .where(and(isAsked(oauthTokens.token_hash), gt(oauthTokens.expires_at, sql`now()`), isKeyLive)),
);

export type KeyAuthenticator = (token: string | undefined, door: Door) => Promise<Caller>;

/** Nothing is cached, so a revocation or a new role, plan or leash holds from the next request on every node. */
export function keyAuthenticator(database: Database): KeyAuthenticator {
  const finder = (select: typeof selectByOwnToken) =>
    batched(async (hashes: string[]) => {
      const rows = await select({ session: database.acrossWorkspaces }, { hashes: [...new Set(hashes)] });
      const byHash = new Map(rows.map((row) => [row.hash, row]));
      return hashes.map((hash) => byHash.get(hash));
    });
  const [byOwnToken, byAccessToken] = [finder(selectByOwnToken), finder(selectByAccessToken)];

  return async (token = "", door) => {
    // An access token is issued for one resource, which is the MCP door.
    const find = looksLikeToken(token)
      ? byOwnToken
      : door === "mcp" && looksLikeAccessToken(token) && byAccessToken;
    const found = find && (await find(hashToken(token)));
    if (found) {
      const { keyId: id, scopes, writeMode, hourlyCap } = found;
      return { door, ...splitMembership(found), key: { id, scopes, writeMode, hourlyCap } };
    }
    // One message for every cause, so that an answer tells nothing about a token.
    throw new ToolError(
      "UNAUTHENTICATED",
      "Send a valid workspace token as `Authorization: Bearer <token>`.",
    );
  };
}

export type KeyReference = { token: string } | { id: string; org: string };

/** For revoking only: it also finds a suspended key and an inactive member's, which could work again. */
export async function holderOfKey(
  database: Database,
  key: KeyReference,
): Promise<{ caller: Caller; keyId: string } | undefined> {
  const isMeant =
    "token" in key
      ? eq(apiKeys.token_hash, hashToken(key.token))
      : and(eq(workspaces.org, key.org), eq(apiKeys.id, key.id));
  const [found] = await dbOf(database)
    .select({ ...membershipColumns, keyId: apiKeys.id })
    .from(apiKeys)
    .innerJoin(members, isKeysMember)
    .innerJoin(workspaces, eq(workspaces.id, apiKeys.workspace_id))
    .where(and(isMeant, isNull(apiKeys.revoked_at)));
  return found && { caller: { door: "console", ...splitMembership(found) }, keyId: found.keyId };
}

/** A query for the workspaces in which the person with the placeholder `email` is active. */
export const activeMemberships = (db: ReadDb, narrow?: SQL) =>
  db
    .select(membershipColumns)
    .from(members)
    .innerJoin(workspaces, eq(workspaces.id, members.workspace_id))
    .where(and(eq(members.email, sql.placeholder("email")), eq(members.status, "active"), narrow));

const selectMembership = statement((db) => activeMemberships(db, eq(workspaces.org, sql.placeholder("org"))));

/** The caller for a person whose identity the door has established, if they are an active member. */
export async function memberCaller(
  database: Database,
  door: Door,
  org: string,
  email: string,
): Promise<Caller | undefined> {
  const [found] = await selectMembership({ session: database.acrossWorkspaces }, { org, email });
  return found && { door, ...splitMembership(found) };
}
