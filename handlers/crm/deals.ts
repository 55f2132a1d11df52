import type { WriteContext } from "svc";
import type { Deal, StageType } from "../../generated/types.ts";
import { defaultPipelineId } from "./pipelines.ts";
import { activeStages, stageToEnter } from "./stages.ts";

// Each of these needs `holdPipelinesStill` first.

type Context = WriteContext<"STATE_CONFLICT">;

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

/** The deal's own stage if that gives the status, or else the first in its pipeline that does. */
export async function placeForStatus(ctx: Context, deal: Deal, status: StageType): Promise<Placement> {
  const { pipelineId, stageId } = deal;
  const fitting = (await activeStages(ctx, pipelineId)).filter(({ type }) => type === status);
  if (fitting.some(({ id }) => id === stageId)) return { pipelineId, stageId, status };
  if (fitting[0]) return placeInStage(ctx, fitting[0].id);
  throw ctx.error(
    "STATE_CONFLICT",
    `This deal's pipeline has no ${status} stage. Add one, or move the deal to another pipeline.`,
  );
}
