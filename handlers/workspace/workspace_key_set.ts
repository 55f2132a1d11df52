import { CallContext } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { keyRows } from "./membership.ts";

export const handler: Handler<"workspace_key_set"> = async ({ id, ...leash }, ctx) => {
  const { revoked_at } = await keyRows.lock(ctx, id);
  CallContext.concerns(ctx, id);
  if (revoked_at !== null) throw ctx.error("STATE_CONFLICT", "This key is revoked, so it writes nothing.");
  const key = await keyRows.update(ctx, id, leash);
  return { id: key.id, write_mode: key.write_mode, hourly_cap: key.hourly_cap };
};
