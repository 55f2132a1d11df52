import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { v7 as newId } from "uuid";
import { isUuid } from "../../contract/formats.ts";
import { dataOf } from "../../core/call.ts";
import { toToolError } from "../../core/errors.ts";
import { invoke } from "../../core/invoke.ts";
import type { Services } from "../../core/services.ts";
import { ToolError } from "../../errors/tool-error.ts";
import type { Workspace } from "../../identity/caller.ts";
import { dbOf } from "../../identity/store.ts";
import { apiKeys, workspaces } from "../../identity/tables.ts";
import { newOrgReference } from "../../identity/tokens.ts";
import { quoted } from "../../text/phrases.ts";
import { type BackupRequest, helpBackup } from "./backup.ts";
import { actOnPerson, type PersonRequest } from "./people.ts";
import { type ResumeRequest, type RevokeRequest, resume, revoke } from "./restored.ts";

/** The workspace to act in: one yet to be made, the one with this reference, or the one that holds this key. */
export type Target = "new" | { org: string } | { keyId: string };

/** A tool call, or what no tool covers: a person's sign-in, a backup, a restore's review, and which workspaces there are. */
export type OperatorRequest =
  | { target: Target; tool: string; input: Record<string, unknown> }
  | PersonRequest
  | BackupRequest
  | ResumeRequest
  | RevokeRequest
  | "workspaces";

const columns = {
  id: workspaces.id,
  org: workspaces.org,
  name: workspaces.name,
  plan: workspaces.plan,
  timeZone: workspaces.time_zone,
};

/** The operator's door. Whoever can open the database is the operator, so there is no credential to check. */
export async function operate(
  services: Services,
  request: OperatorRequest,
): Promise<Record<string, unknown>> {
  const requestId = randomUUID();
  try {
    if (request === "workspaces") {
      const { id, timeZone: _, ...shown } = columns;
      return { workspaces: await dbOf(services.database).select(shown).from(workspaces).orderBy(id) };
    }
    if ("backup" in request) return await helpBackup(services, request);
    if ("person" in request) return await actOnPerson(services, request);
    if ("resume" in request) return await resume(services, request);
    const workspace = await findWorkspace(services, "revoke" in request ? request.revoke : request.target);
    const call = async (tool: string, input: Record<string, unknown>) => {
      const caller = { door: "operator", workspace } as const;
      const { receipt: _, ...data } = dataOf(
        await invoke(services, { caller, tool, requestId, readInput: () => input }),
      );
      return data;
    };
    return await ("revoke" in request
      ? revoke(services, workspace, request, call)
      : call(request.tool, request.input));
  } catch (thrown) {
    const error = toToolError(thrown, services.catalog.errors);
    if (error.cause !== undefined)
      services.log.error({ request_id: requestId, err: error.cause }, "request failed");
    throw error;
  }
}

async function findWorkspace({ database }: Services, target: Target): Promise<Workspace> {
  // A new workspace gets its id first, so that the call which creates it is confined to it like any other.
  if (target === "new")
    return { id: newId(), org: newOrgReference(), name: "", plan: "starter", timeZone: "UTC" };
  const all = dbOf(database).select(columns).from(workspaces);
  if ("org" in target) {
    const [found] = await all.where(eq(workspaces.org, target.org));
    if (found) return found;
    throw new ToolError(
      "NOT_FOUND",
      `There is no workspace ${quoted(target.org)}. \`svc admin workspace list\` shows them.`,
    );
  }
  const [found] = isUuid(target.keyId)
    ? await all
        .innerJoin(apiKeys, eq(apiKeys.workspace_id, workspaces.id))
        .where(eq(apiKeys.id, target.keyId))
    : [];
  if (found) return found;
  throw new ToolError(
    "NOT_FOUND",
    `There is no key ${quoted(target.keyId)}. \`svc admin key list\` shows a workspace's.`,
  );
}
