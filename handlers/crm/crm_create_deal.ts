import type { Handler } from "../../generated/handlers.ts";
import { placeAtStart, placeInStage } from "./deals.ts";
import { holdPipelinesStill } from "./pipeline-lock.ts";
import { dealRows } from "./rows.ts";

export const handler: Handler<"crm_create_deal"> = async ({ stageId, ...values }, ctx) => {
  await holdPipelinesStill(ctx);
  const placement = await (stageId === undefined ? placeAtStart(ctx) : placeInStage(ctx, stageId));
  return { deal: await dealRows.insert(ctx, { ...values, ...placement }) };
};
