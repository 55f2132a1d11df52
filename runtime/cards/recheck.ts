import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { and, eq } from "drizzle-orm";
import { assertPlanHasKeys } from "../core/admit.ts";
import { refusalOf } from "../core/authorise.ts";
import type { CheckedCall } from "../core/call.ts";
import { CallContext } from "../core/context.ts";
import { ToolError } from "../core/errors.ts";
import type { ErasedHandlers } from "../core/handler.ts";
import type { Services } from "../core/services.ts";
import { validateInput } from "../core/validate.ts";
import type { Caller } from "../identity/caller.ts";
import { apiKeys, members, workspaces } from "../identity/tables.ts";
import type { RuntimeTransaction } from "../jobs/run.ts";
import { currentWorkspace } from "../storage/workspace-table.ts";
import type { Card } from "./tables.ts";

/** The card's frozen call, as its proposer is now. It throws if they could no longer make it. */
export async function callOnCard(
  services: Services,
  transaction: RuntimeTransaction,
  card: Card,
): Promise<CheckedCall> {
  const tool = services.catalog.tools.get(card.tool);
  if (tool?.effect !== "propose")
    throw new ToolError("NOT_FOUND", `The proposal ${card.tool} no longer exists.`);
  const caller = await proposerOf(transaction, card);
  assertPlanHasKeys(caller);
  const refusal = refusalOf(services.catalog, caller, tool);
  if (refusal)
    throw new ToolError(refusal.code, `The proposer has lost the right to this. ${refusal.message}`);
  return { caller, tool, requestId: randomUUID(), ...validateInput(tool, structuredClone(card.input)) };
}

async function proposerOf({ db }: RuntimeTransaction, card: Card): Promise<Caller> {
  const [found] = await db
    .select()
    .from(members)
    .innerJoin(workspaces, eq(workspaces.id, members.workspace_id))
    .where(and(eq(members.workspace_id, currentWorkspace), eq(members.id, card.member_id)));
  if (found?.svc_members.status !== "active")
    throw new ToolError("FORBIDDEN", "The proposer is no longer an active member.");
  const [key] =
    card.key_id === null
      ? []
      : await db
          .select()
          .from(apiKeys)
          .where(and(eq(apiKeys.workspace_id, currentWorkspace), eq(apiKeys.id, card.key_id)));
  if (key && (key.revoked_at !== null || Date.parse(key.expires_at ?? "") <= Date.now())) {
    throw new ToolError(
      "FORBIDDEN",
      `The key that proposed this has ${key.revoked_at === null ? "expired" : "been revoked"}.`,
    );
  }
  const { id, email, role, seat, denied_modules: deniedModules } = found.svc_members;
  return {
    door: card.door,
    workspace: found.svc_workspaces,
    member: { id, email, role, seat, deniedModules },
    key: key && { id: key.id, scopes: key.scopes },
  };
}

/** Describes the call again. What runs must be what the owner saw, so any difference makes the card stale. */
export async function assertFresh(
  services: Services,
  transaction: RuntimeTransaction,
  call: CheckedCall,
  card: Card,
): Promise<void> {
  const stale = (why: string) =>
    new ToolError("STATE_CONFLICT", `This card is stale, so nothing was done. ${why}`);
  const context = new CallContext(services, call, transaction.session);
  const described = await (call.tool.handler as ErasedHandlers["proposal"])
    .describe(structuredClone(call.input), context)
    .catch((error) => {
      throw error instanceof ToolError ? stale(error.message) : error;
    });
  const { restsOn = {}, preview = [], recipients = [] } = JSON.parse(JSON.stringify(described));

  const changes = Object.entries(card.rests_on)
    .filter(([fact, value]) => restsOn[fact] !== value)
    .map(
      ([fact, value]) =>
        `${fact} changed from ${JSON.stringify(value)} to ${JSON.stringify(restsOn[fact] ?? null)}.`,
    );
  if (changes.length > 0) throw stale(changes.join(" "));
  if (!isDeepStrictEqual(recipients, card.recipients)) throw stale("It would now reach other recipients.");
  if (!isDeepStrictEqual(preview, card.preview))
    throw stale("It would no longer do exactly what the card shows.");
}
