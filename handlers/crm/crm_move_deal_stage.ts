import { refuseIfUpdated } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { moveToStage } from "./deals.ts";
import { holdPipelinesStill } from "./pipeline-lock.ts";
import { dealRows } from "./rows.ts";

export const handler: Handler<"crm_move_deal_stage"> = async (
  { dealId, stageId, expected_updated_at },
  ctx,
) => {
  await holdPipelinesStill(ctx);
  const deal = await dealRows.lock(ctx, dealId);
  refuseIfUpdated("deal", deal, expected_updated_at);
  return { deal: await dealRows.update(ctx, dealId, await moveToStage(ctx, deal, stageId)) };
};
