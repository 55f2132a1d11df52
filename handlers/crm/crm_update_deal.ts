import { refuseIfUpdated } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { checkClientLink } from "./client-link.ts";
import { placeForStatus } from "./deals.ts";
import { holdPipelinesStill } from "./pipeline-lock.ts";
import { dealRows } from "./rows.ts";

export const handler: Handler<"crm_update_deal"> = async ({ dealId, expected_updated_at, ...given }, ctx) => {
  await checkClientLink(ctx, given.clientId);
  const changes = { ...given, currency: given.currency?.toUpperCase() ?? given.currency };
  if (given.status !== undefined && given.status !== "archived") {
    await holdPipelinesStill(ctx);
    Object.assign(changes, await placeForStatus(ctx, await dealRows.lock(ctx, dealId), given.status));
  }
  if (expected_updated_at) refuseIfUpdated("deal", await dealRows.lock(ctx, dealId), expected_updated_at);
  return { deal: await dealRows.update(ctx, dealId, changes) };
};
