import { refuseIfUpdated } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { clientRows } from "./rows.ts";

export const handler: Handler<"crm_update_client"> = async (
  { clientId, expected_updated_at, ...changes },
  ctx,
) => {
  if (expected_updated_at)
    refuseIfUpdated("client", await clientRows.lock(ctx, clientId), expected_updated_at);
  return { client: await clientRows.update(ctx, clientId, changes) };
};
