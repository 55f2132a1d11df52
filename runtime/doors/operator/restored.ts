// The operator's review of what a restore has brought back.

import { and, eq, gt, isNotNull, isNull, or, sql } from "drizzle-orm";
import type { Credential, RevocableCredential } from "../../core/contributions.ts";
import { afterRestore } from "../../core/contributions.ts";
import { jobTransaction } from "../../core/jobs/transaction.ts";
import type { Services } from "../../core/services.ts";
import { ToolError } from "../../errors/tool-error.ts";
import type { Workspace } from "../../identity/caller.ts";
import { removePassword } from "../../identity/passwords.ts";
import { dbOf } from "../../identity/store.ts";
import { endSuspension, isSuspended } from "../../identity/suspension.ts";
import { accounts, apiKeys, members, workspaces } from "../../identity/tables.ts";
import { counted, quoted } from "../../text/phrases.ts";

export interface ResumeRequest {
  resume: "now" | "dry run";
}

export interface RevokeRequest {
  revoke: { org: string; kind: string; id: string };
}

export type Listed = Credential & { org: string; kind: string };

export type Review = {
  was_suspended: boolean;
  credentials: Listed[];
};

/** Calls a tool as the operator, in the workspace at hand. */
type CallTool = (tool: string, input: Record<string, unknown>) => Promise<unknown>;

interface Kind {
  kind: string;
  /** A password has no `revokedBy`: it belongs to a person and to no workspace, so no tool removes it. */
  list(): Promise<(RevocableCredential | (Credential & { revokedBy?: undefined }))[]>;
}

function runtimeKinds({ database }: Services, workspaceId: string): Kind[] {
  const db = dbOf(database);
  const isHere = eq(members.workspace_id, workspaceId);
  const people = () =>
    db
      .select({ member: members, onlyWorkspace: accounts.only_workspace_id })
      .from(members)
      .leftJoin(accounts, eq(accounts.email, members.email))
      .orderBy(members.email)
      .$dynamic();
  const keys = () =>
    db
      .select({ key: apiKeys, email: members.email })
      .from(apiKeys)
      .innerJoin(members, and(isHere, eq(members.id, apiKeys.member_id)))
      .where(
        and(
          eq(apiKeys.workspace_id, workspaceId),
          isNull(apiKeys.revoked_at),
          or(isNull(apiKeys.expires_at), gt(apiKeys.expires_at, sql`now()`)),
        ),
      )
      .orderBy(apiKeys.id);
  return [
    {
      kind: "member",
      list: async () =>
        (await people().where(and(isHere, eq(members.status, "active")))).map(
          ({ member, onlyWorkspace }) => ({
            id: member.email,
            description: [
              member.role,
              ...member.denied_modules.map((module) => `denied ${module}`),
              ...(onlyWorkspace === null ? [] : ["unproven"]),
            ].join(", "),
            revokedBy: { tool: "workspace_member_set", input: { email: member.email, status: "inactive" } },
          }),
        ),
    },
    {
      kind: "password",
      list: async () =>
        (await people().where(and(isHere, isNotNull(accounts.password_hash)))).map(({ member }) => ({
          id: member.email,
          description: "signs them in to the console",
        })),
    },
    {
      kind: "key",
      list: async () =>
        (await keys()).map(({ key, email }) => ({
          id: key.id,
          description: `${key.name ?? "unnamed"}, of ${email}, made ${key.created_at.slice(0, 10)}, with ${counted(key.scopes.length, "scope")}`,
          revokedBy: { tool: "workspace_key_revoke", input: { id: key.id } },
        })),
    },
  ];
}

function moduleKinds(services: Services, workspaceId: string): Kind[] {
  return afterRestore(services.catalog)
    .filter((entry) => typeof entry !== "function")
    .map((entry) => ({
      kind: entry.kind,
      list: () =>
        services.database.transaction(workspaceId, (session) =>
          entry.list(jobTransaction(services, session, workspaceId)),
        ),
    }));
}

const kindsIn = (services: Services, workspaceId: string) => [
  ...runtimeKinds(services, workspaceId),
  ...moduleKinds(services, workspaceId),
];

/** The list is made first, so nothing is resumed unless all of it could be shown. */
export async function resume(services: Services, request: ResumeRequest): Promise<Review> {
  const { database } = services;
  if (!(await isSuspended(database))) return { was_suspended: false, credentials: [] };
  const credentials: Listed[] = [];
  for (const { id, org } of await dbOf(database).select().from(workspaces).orderBy(workspaces.id))
    for (const { kind, list } of kindsIn(services, id))
      for (const { revokedBy: _, ...credential } of await list())
        credentials.push({ org, kind, ...credential });
  if (request.resume === "now") await endSuspension(database);
  return { was_suspended: true, credentials };
}

export async function revoke(
  services: Services,
  { id: workspaceId, org }: Workspace,
  { revoke: { kind, id } }: RevokeRequest,
  call: CallTool,
): Promise<Record<string, unknown>> {
  const kinds = kindsIn(services, workspaceId);
  const meant = kinds.filter((other) => other.kind === kind);
  if (meant.length === 0) {
    const names = kinds.map((other) => other.kind).join(", ");
    throw new ToolError("INVALID_FIELD", `There is no kind ${quoted(kind)}. Name one of ${names}.`);
  }
  // Two modules may have given their kinds the same name.
  for (const { list } of meant) {
    const found = (await list()).find((credential) => credential.id === id);
    if (!found) continue;
    const { revokedBy, ...credential } = found;
    if (revokedBy) await call(revokedBy.tool, revokedBy.input);
    else await removePassword(services.database, id);
    return { org, kind, ...credential };
  }
  throw new ToolError(
    "NOT_FOUND",
    `No ${kind} ${quoted(id)} is in force in ${org}. \`svc admin resume --dry-run\` lists them.`,
  );
}
