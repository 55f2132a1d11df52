import { randomUUID } from "node:crypto";
import { eq, type SQL } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { currentWorkspace, quoted } from "svc/internal";
import type { Pipeline, PipelineStage, StageType } from "../../../generated/types.ts";
import {
  type Batch,
  type Exporter,
  linked,
  type Outcome,
  outcomeOf,
  RowProblem,
  refuseBlank,
} from "../../imports/index.ts";
import { holdPipelinesStill, lockPipelines } from "../pipeline-lock.ts";
import { pipelineRows, stageRows } from "../rows.ts";
import { insertStage, MOST_STAGES } from "../stages.ts";
import { pipelines, stages } from "../tables.ts";

export interface NamesPlace {
  pipeline?: string;
  stage?: string;
  /** Our own exports have it. Their names are then taken exactly. */
  stage_type?: StageType;
  /** The row says that the deal is closed, and leaves it to the stage to say how. */
  is_closed?: boolean;
}

type Stage = Pick<PipelineStage, "id" | "pipelineId" | "name" | "type" | "position" | "status">;
type Line = Pick<Pipeline, "id" | "name" | "is_default" | "status">;

/** An importer that uses `Places` lists these. */
export const PLACE_TOOLS = ["crm_create_pipeline", "crm_create_pipeline_stage"];

const USUAL_NAMES: Record<StageType, string> = { open: "New", won: "Won", lost: "Lost" };

const isSame = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();
const squeezed = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");

/** Finds the stages that rows name, and makes those that are missing if the starter may. */
export class Places {
  readonly #batch: Batch;
  readonly #pipelines: Line[];
  readonly #stages: Stage[];
  readonly #outcomes = new Map<string, Outcome | undefined>();

  private constructor(batch: Batch, lines: Line[], all: Stage[]) {
    this.#batch = batch;
    this.#pipelines = lines;
    this.#stages = all;
  }

  /** Call it before locking any row. */
  static async of(batch: Batch): Promise<Places> {
    const { db, writer } = batch;
    if (writer) await (PLACE_TOOLS.some(batch.may) ? lockPipelines : holdPipelinesStill)(writer);
    const lines = await db.select().from(pipelines).where(eq(pipelines.workspace_id, currentWorkspace));
    return new Places(
      batch,
      lines,
      await db.select().from(stages).where(eq(stages.workspace_id, currentWorkspace)),
    );
  }

  /** The stage for a row that is now in `currentId`. A `type` outranks the stage's name, since it is the deal's status. */
  async stageFor(names: NamesPlace, currentId?: string | null, type?: StageType): Promise<Stage> {
    const current = this.#stages.find(({ id }) => id === currentId);
    const home = this.#pipelines.find(({ id }) => id === current?.pipelineId);
    const isHome = home && (!names.pipeline || isSame(names.pipeline, home.name));
    const isNamed = !names.stage || isSame(names.stage, current?.name ?? "");
    const outcome = names.stage_type ? undefined : this.#outcomeOf(names.stage ?? "");
    const isClosed = outcome !== undefined || names.is_closed === true;
    // A stage such as `Closed: won` may be here as an open one, which is no place for a closed deal.
    const fits = (stage: Stage) => (type ? stage.type === type : !isClosed || stage.type !== "open");
    // What is in an archived pipeline may stay there.
    if (current && isHome && isNamed && fits(current)) return current;

    const wanted = type ?? names.stage_type ?? (outcome === "closed" ? undefined : outcome);
    if (isClosed && !wanted) return this.#closedStage(names, isHome ? home : undefined);
    const line = isHome && home.status === "active" ? home : await this.#pipelineFor(names, wanted);
    const own = this.#activeIn(line);
    const { stage: name, stage_type } = names;
    const isOfType = (stage: Stage) => stage.type === (wanted ?? "open");
    if (name) {
      const named =
        own.find((stage) => isSame(stage.name, name)) ??
        own.find((stage) => !stage_type && squeezed(stage.name) === squeezed(name));
      if (named && fits(named)) return named;
      // Other programs' own words for won and lost, and the stage that a closed deal was last in, need no stage here.
      const isNew =
        !named &&
        (stage_type !== undefined || ((wanted ?? "open") === "open" ? !outcome : !own.some(isOfType)));
      const made = isNew && (await this.#addStage(line, name, wanted ?? "open"));
      if (made) return made;
      if (isNew)
        this.#batch.tally.note(
          "Rows whose stage is missing and could not be made, put in another",
          quoted(name),
        );
    }
    const fitting =
      own.find(isOfType) ?? (wanted && (await this.#addStage(line, USUAL_NAMES[wanted], wanted)));
    if (!fitting)
      this.#batch.tally.note("Closed rows left open, as their pipeline has no such stage", quoted(line.name));
    return fitting || (own.find((stage) => stage.type === "open") as Stage);
  }

  /** The type that a row's stage stands for, if it names one. */
  typeOf({ stage: name, stage_type }: NamesPlace): StageType | undefined {
    if (stage_type || !name) return stage_type;
    const outcome = this.#outcomeOf(name);
    if (outcome && outcome !== "closed") return outcome;
    return (
      this.#stages.find((stage) => stage.status === "active" && isSame(stage.name, name))?.type ?? "open"
    );
  }

  #outcomeOf(name: string): Outcome | undefined {
    if (!this.#outcomes.has(name)) this.#outcomes.set(name, outcomeOf(name));
    return this.#outcomes.get(name);
  }

  /** For a row that is closed without saying how. Only a won or lost stage of its stage's name can tell. */
  #closedStage({ pipeline, stage: name = "" }: NamesPlace, home: Line | undefined): Stage {
    const lines = this.#pipelines
      .filter((line) => line.status === "active" && (!pipeline || isSame(line.name, pipeline)))
      .sort((a, b) => Number(b.is_default) - Number(a.is_default));
    const found = (home ? [home] : lines)
      .flatMap((line) => this.#activeIn(line))
      .find((stage) => stage.type !== "open" && isSame(stage.name, name));
    if (found) return found;
    throw new RowProblem(
      name ? "stage" : "status",
      `${name ? quoted(name) : "It"} is closed, but says neither won nor lost. Write Closed Won or Closed Lost.`,
    );
  }

  #activeIn({ id }: Line): Stage[] {
    const own = this.#stages.filter(({ pipelineId, status }) => pipelineId === id && status === "active");
    return own.sort((a, b) => a.position - b.position);
  }

  async #pipelineFor(
    { pipeline: name, stage, stage_type }: NamesPlace,
    type: StageType | undefined,
  ): Promise<Line> {
    const active = this.#pipelines.filter(({ status }) => status === "active");
    const usual = active.find(({ is_default }) => is_default) as Line;
    const hasStage = (line: Line) => this.#activeIn(line).some((other) => isSame(other.name, stage ?? ""));
    if (!name) return [usual, ...active].find(hasStage) ?? usual;
    const stem = (text: string) => squeezed(text).replace(/pipeline$/, "");
    const found =
      active.find((line) => isSame(line.name, name)) ??
      active.find(
        (line) =>
          !stage_type &&
          (stem(line.name) === stem(name) || (line.is_default && /^(?:default)?$/.test(stem(name)))),
      );
    if (found) return found;
    if (!this.#batch.may("crm_create_pipeline")) {
      this.#batch.tally.note(
        "Rows whose pipeline is missing and could not be made, put in the default one",
        quoted(name),
      );
      return usual;
    }
    refuseBlank("pipeline", name);
    refuseBlank("stage", stage);
    const { writer } = this.#batch;
    const values = { name, type: "sales", is_default: false, status: "active" as const };
    const line = writer ? await pipelineRows.insert(writer, values) : { ...values, id: randomUUID() };
    this.#pipelines.push(line);
    this.#batch.made("pipelines", name);
    await this.#addStage(
      line,
      stage && (type ?? "open") === "open" && (stage_type || !this.#outcomeOf(stage))
        ? stage
        : USUAL_NAMES.open,
      "open",
    );
    return line;
  }

  /** An open stage goes before the closed ones. */
  async #addStage(line: Line, name: string, type: StageType): Promise<Stage | undefined> {
    const { writer, may, made } = this.#batch;
    const own = this.#activeIn(line);
    const isTaken = own.some((stage) => isSame(stage.name, name));
    if (isTaken || own.length >= MOST_STAGES || !may("crm_create_pipeline_stage")) return undefined;
    refuseBlank("stage", name);
    const position = type === "open" ? own.findLastIndex((stage) => stage.type === "open") + 1 : own.length;
    for (const later of own.slice(position)) {
      later.position++;
      if (writer) await stageRows.update(writer, later.id, { position: later.position });
    }
    const stage: Stage = writer
      ? await insertStage(writer, line.id, { name, type }, position)
      : { id: randomUUID(), pipelineId: line.id, name, type, position, status: "active" };
    this.#stages.push(stage);
    made("stages", name, `${line.name} ${name}`.toLowerCase());
    return stage;
  }
}

export function placeColumns(
  ctx: Exporter,
  pipeline: AnyPgColumn,
  stage: AnyPgColumn,
): Record<"pipeline" | "stage" | "stage_type", SQL | null> {
  const mayRead = ctx.mayCall("crm_get_pipeline");
  return {
    pipeline: mayRead ? linked(pipeline, pipelines, "name") : null,
    stage: mayRead ? linked(stage, stages, "name") : null,
    stage_type: mayRead ? linked(stage, stages, "type") : null,
  };
}
