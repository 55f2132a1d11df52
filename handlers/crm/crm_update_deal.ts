import { refuseIfUpdated } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { placeAsAsked } from "./deals.ts";
import { holdPipelinesStill } from "./pipeline-lock.ts";
import { dealRows } from "./rows.ts";

export const handler: Handler<"crm_update_deal"> = async ({ dealId, ...changes }, ctx) => {
  // It is taken even if this deal stays where it is, since an upsert may go on to move another.
  await holdPipelinesStill(ctx);
  if (changes.stageId !== undefined || changes.status !== undefined) {
    const deal = await dealRows.lock(ctx, dealId);
    refuseIfUpdated("deal", deal, changes.expected_updated_at);
    Object.assign(changes, await placeAsAsked(ctx, deal, changes));
  }
  return { deal: await dealRows.update(ctx, dealId, changes) };
};
