import { and, eq } from "drizzle-orm";
import type { Door } from "../contract/definitions.ts";
import { ToolError } from "../errors/tool-error.ts";
import type { ReadDb } from "../storage/drizzle.ts";
import { currentWorkspace } from "../storage/workspace-table.ts";
import { membershipColumns, splitMembership } from "./authenticate.ts";
import type { Caller } from "./caller.ts";
import { apiKeys, members, workspaces } from "./tables.ts";

/** Who set something going that acts later, such as a card or a run. */
export interface Delegation {
  member_id: string;
  key_id: string | null;
  created_at: string;
}

/** That caller as they are now. If they could no longer call at all, it throws `FORBIDDEN`, using `names` for them. */
export async function delegatedCaller(
  db: ReadDb,
  { member_id, key_id, created_at }: Delegation,
  door: Door,
  names: { member: string; key: string },
): Promise<Caller> {
  const [found] = await db
    .select({ ...membershipColumns, status: members.status, reclaimedAt: members.reclaimed_at, key: apiKeys })
    .from(members)
    .innerJoin(workspaces, eq(workspaces.id, members.workspace_id))
    .leftJoin(
      apiKeys,
      and(eq(apiKeys.workspace_id, members.workspace_id), eq(apiKeys.id, key_id ?? member_id)),
    )
    .where(and(eq(members.workspace_id, currentWorkspace), eq(members.id, member_id)));
  const refuse = (why: string) => new ToolError("FORBIDDEN", why);
  if (found?.status !== "active") throw refuse(`${names.member} is no longer an active member.`);
  const { key, reclaimedAt } = found;
  if (reclaimedAt !== null && reclaimedAt >= created_at)
    throw refuse(`${names.member} had not yet proven their address.`);
  if (key?.revoked_at) throw refuse(`${names.key} has been revoked.`);
  if (key?.expires_at && Date.parse(key.expires_at) <= Date.now()) throw refuse(`${names.key} has expired.`);
  return {
    door,
    ...splitMembership(found),
    key: key
      ? { id: key.id, scopes: key.scopes, writeMode: key.write_mode, hourlyCap: key.hourly_cap }
      : undefined,
  };
}
