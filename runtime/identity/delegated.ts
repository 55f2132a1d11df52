import { and, eq } from "drizzle-orm";
import type { Door } from "../contract/definitions.ts";
import { ToolError } from "../errors/tool-error.ts";
import type { ReadDb } from "../storage/drizzle.ts";
import { currentWorkspace } from "../storage/workspace-table.ts";
import type { Caller } from "./caller.ts";
import { apiKeys, members, workspaces } from "./tables.ts";

/** Who set something going that acts later, such as a card or a run. */
export interface Delegation {
  member_id: string;
  key_id: string | null;
  created_at: string;
}

/** That caller as they are now. It throws `FORBIDDEN`, naming them as `role`, if they could no longer call at all. */
export async function delegatedCaller(
  db: ReadDb,
  { member_id, key_id, created_at }: Delegation,
  door: Door,
  role: { member: string; key: string },
): Promise<Caller> {
  const [found] = await db
    .select()
    .from(members)
    .innerJoin(workspaces, eq(workspaces.id, members.workspace_id))
    .leftJoin(
      apiKeys,
      and(eq(apiKeys.workspace_id, members.workspace_id), eq(apiKeys.id, key_id ?? member_id)),
    )
    .where(and(eq(members.workspace_id, currentWorkspace), eq(members.id, member_id)));
  if (found?.svc_members.status !== "active")
    throw new ToolError("FORBIDDEN", `${role.member} is no longer an active member.`);
  const {
    id,
    email,
    role: memberRole,
    seat,
    denied_modules: deniedModules,
    reclaimed_at,
  } = found.svc_members;
  if (reclaimed_at !== null && reclaimed_at >= created_at)
    throw new ToolError("FORBIDDEN", `${role.member} had not yet proven their address.`);
  const key = found.svc_api_keys;
  if (key && (key.revoked_at !== null || Date.parse(key.expires_at ?? "") <= Date.now()))
    throw new ToolError(
      "FORBIDDEN",
      `${role.key} has ${key.revoked_at === null ? "expired" : "been revoked"}.`,
    );
  return {
    door,
    workspace: found.svc_workspaces,
    member: { id, email, role: memberRole, seat, deniedModules },
    key: key ? { id: key.id, scopes: key.scopes } : undefined,
  };
}
