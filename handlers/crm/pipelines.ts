import { and, eq } from "drizzle-orm";
import { statement } from "svc";
import { currentWorkspace, type Reader, type Writer } from "svc/internal";
import type { NewStage, Pipeline, PipelineStage } from "../../generated/types.ts";
import { lockPipelines } from "./pipeline-lock.ts";
import { pipelineRows } from "./rows.ts";
import { insertStage } from "./stages.ts";
import { pipelines } from "./tables.ts";

const STANDARD_STAGES: NewStage[] = [
  { name: "New", type: "open", win_probability: 10 },
  { name: "Qualified", type: "open", win_probability: 30 },
  { name: "Proposal", type: "open", win_probability: 60 },
  { name: "Won", type: "won" },
  { name: "Lost", type: "lost" },
];

const selectDefault = statement((db) =>
  db
    .select({ id: pipelines.id })
    .from(pipelines)
    .where(and(eq(pipelines.workspace_id, currentWorkspace), pipelines.is_default)),
);

export async function defaultPipelineId(ctx: Reader): Promise<string> {
  const [found] = await selectDefault(ctx);
  if (!found) throw new Error("The workspace has no default pipeline.");
  return found.id;
}

/** Makes way for a new default, which the caller sets under the same `lockPipelines`. */
export async function unsetDefaultPipeline(ctx: Writer): Promise<void> {
  await pipelineRows.update(ctx, await defaultPipelineId(ctx), { is_default: false });
}

export async function insertPipeline(
  ctx: Writer,
  values: Pick<Pipeline, "name" | "type" | "is_default">,
  newStages = STANDARD_STAGES,
) {
  const pipeline = await pipelineRows.insert(ctx, values);
  const stages: PipelineStage[] = [];
  for (const stage of newStages) stages.push(await insertStage(ctx, pipeline.id, stage, stages.length));
  return { pipeline, stages };
}

/** For a workspace that is new, or was made while this module was off. */
export async function ensureDefaultPipeline(ctx: Writer): Promise<void> {
  await lockPipelines(ctx);
  if ((await selectDefault(ctx)).length > 0) return;
  await insertPipeline(ctx, { name: "Sales", type: "sales", is_default: true });
}
