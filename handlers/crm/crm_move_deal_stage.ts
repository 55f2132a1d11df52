import { refuseIfUpdated } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { placeInStage } from "./deals.ts";
import { holdPipelinesStill } from "./pipeline-lock.ts";
import { dealRows } from "./rows.ts";

export const handler: Handler<"crm_move_deal_stage"> = async (
  { dealId, stageId, expected_updated_at },
  ctx,
) => {
  await holdPipelinesStill(ctx);
  const deal = await dealRows.lock(ctx, dealId);
  refuseIfUpdated("deal", deal, expected_updated_at);
  const placement = await placeInStage(ctx, stageId);
  if (deal.status === "archived") {
    throw ctx.error(
      "STATE_CONFLICT",
      "This deal is archived. Give it another status with crm_update_deal first.",
    );
  }
  return { deal: await dealRows.update(ctx, dealId, placement) };
};
