import { and, eq, sql } from "drizzle-orm";
import { statement, type WriteContext } from "svc";
import { currentWorkspace, quoted, type Reader, type Writer } from "svc/internal";
import type { NewStage, PipelineStage, StageType } from "../../generated/types.ts";
import { pipelineRows, stageRows } from "./rows.ts";
import { stages } from "./tables.ts";

type Context = WriteContext<"STATE_CONFLICT">;

export const MOST_STAGES = 50;

export const USUAL_WIN_PROBABILITY: Record<StageType, number | null> = { open: null, won: 100, lost: 0 };

const selectActive = statement((db) =>
  db
    .select({ id: stages.id, type: stages.type, position: stages.position })
    .from(stages)
    .where(
      and(
        eq(stages.workspace_id, currentWorkspace),
        eq(stages.pipelineId, sql.placeholder("pipelineId")),
        eq(stages.status, "active"),
      ),
    )
    .orderBy(stages.position),
);

/** In the pipeline's order. */
export const activeStages = (ctx: Reader, pipelineId: string) => selectActive(ctx, { pipelineId });

export function insertStage(ctx: Writer, pipelineId: string, stage: NewStage, position: number) {
  const { type = "open", win_probability = USUAL_WIN_PROBABILITY[type] } = stage;
  return stageRows.insert(ctx, { ...stage, pipelineId, type, win_probability, position });
}

/**
 * Frees a place for a stage among the others of its pipeline, and answers that place: the one wanted, or else
 * the last. Asking for the last place also closes the gap that a leaving stage makes.
 */
export async function makeRoom(ctx: Context, others: { id: string; position: number }[], wanted = Infinity) {
  if (others.length >= MOST_STAGES) {
    throw ctx.error(
      "STATE_CONFLICT",
      `A pipeline has at most ${MOST_STAGES} active stages. Archive one first.`,
    );
  }
  const place = Math.min(wanted, others.length);
  for (const [index, other] of others.entries()) {
    const position = index < place ? index : index + 1;
    if (other.position !== position) await stageRows.update(ctx, other.id, { position });
  }
  return place;
}

/** The stage, if a deal or lead may enter it. Call `holdPipelinesStill` first. */
export async function stageToEnter(ctx: Context, stageId: string): Promise<PipelineStage> {
  const stage = await stageRows.get(ctx, stageId);
  const pipeline = await pipelineRows.get(ctx, stage.pipelineId);
  for (const [noun, { name, status }] of Object.entries({ pipeline, stage })) {
    if (status === "active") continue;
    throw ctx.error(
      "STATE_CONFLICT",
      `The ${noun} ${quoted(name)} is archived. Restore it, or choose another.`,
    );
  }
  return stage;
}
