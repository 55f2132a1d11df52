import type { WriteContext } from "svc";
import type { Deal, StageType } from "../../generated/types.ts";
import { defaultPipelineId } from "./pipelines.ts";
import { activeStages, stageToEnter } from "./stages.ts";

// Each of these needs `holdPipelinesStill` first.

type Context = WriteContext<"STATE_CONFLICT" | "INVALID_FIELD">;

/** The members of a deal that its stage decides. */
type Placement = Pick<Deal, "pipelineId" | "stageId" | "status">;

export async function placeInStage(ctx: Context, stageId: string): Promise<Placement> {
  const { id, pipelineId, type } = await stageToEnter(ctx, stageId);
  return { pipelineId, stageId: id, status: type };
}

export async function placeAtStart(ctx: Context): Promise<Placement> {
  const pipelineId = await defaultPipelineId(ctx);
  const first = (await activeStages(ctx, pipelineId)).find(({ type }) => type === "open");
  if (!first) throw new Error("The default pipeline has no open stage.");
  return { pipelineId, stageId: first.id, status: "open" };
}

/** As `placeInStage`, for a deal that exists. */
export async function moveToStage(ctx: Context, deal: Deal, stageId: string): Promise<Placement> {
  const placement = await placeInStage(ctx, stageId);
  if (deal.status !== "archived") return placement;
  throw ctx.error(
    "STATE_CONFLICT",
    "This deal is archived. Give it another status with crm_update_deal first.",
  );
}

/** Where an update puts the deal. Naming the stage that it is in already is no move, even in an archived pipeline. */
export async function placeAsAsked(
  ctx: Context,
  deal: Deal,
  asked: Partial<Pick<Deal, "stageId" | "status">>,
): Promise<Partial<Placement>> {
  const { status } = asked;
  const stageId = asked.stageId?.toLowerCase();
  const isMove = stageId !== undefined && stageId !== deal.stageId;
  if (status === undefined) return isMove ? moveToStage(ctx, deal, stageId) : {};
  if (status === "archived") return isMove ? { ...(await moveToStage(ctx, deal, stageId)), status } : {};
  const placement = await (isMove ? placeInStage(ctx, stageId) : placeForStatus(ctx, deal, status));
  if (stageId === undefined || (placement.stageId === stageId && placement.status === status))
    return placement;
  throw ctx.error(
    "INVALID_FIELD",
    `stageId is no active ${status} stage. Change only one of the two, status or stageId.`,
  );
}

/** The deal's own stage if that gives the status, or else the first in its pipeline that does. */
async function placeForStatus(ctx: Context, deal: Deal, status: StageType): Promise<Placement> {
  const { pipelineId, stageId } = deal;
  const fitting = (await activeStages(ctx, pipelineId)).filter(({ type }) => type === status);
  if (fitting.some(({ id }) => id === stageId)) return { pipelineId, stageId, status };
  if (fitting[0]) return placeInStage(ctx, fitting[0].id);
  throw ctx.error(
    "STATE_CONFLICT",
    `This deal's pipeline has no ${status} stage. Add one, or move the deal to another pipeline.`,
  );
}
