import { withdrawCardsOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { keyRows } from "./membership.ts";

export const handler: Handler<"workspace_key_revoke"> = async ({ id }, ctx) => {
  const key = await keyRows.lock(ctx, id);
  const revoked_at = key.revoked_at ?? new Date().toISOString();
  await keyRows.update(ctx, id, { revoked_at });
  await withdrawCardsOf(ctx, { keyId: key.id });
  return { id: key.id, revoked_at };
};
