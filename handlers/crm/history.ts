// The rules that deals, leads and pipelines must still keep after an undo.
import { and, eq, ne } from "drizzle-orm";
import { historyOf, type JobTransaction, ToolError } from "svc";
import { lockPipelines } from "./pipeline-lock.ts";
import { pipelineRows, stageRows } from "./rows.ts";
import { activeStages, MOST_STAGES } from "./stages.ts";
import { deals, leadRuns, leads, pipelines, stages } from "./tables.ts";

const conflict = (message: string) => new ToolError("STATE_CONFLICT", message);

/** The custom handlers of these resources show every record to whoever may call them. */
const everyRecord = () => undefined;

const differsIn = <Row>(record: Row, previous: Row | undefined, fields: (keyof Row)[]) =>
  fields.some((field) => record[field] !== previous?.[field]);

async function checkEntering(transaction: JobTransaction, pipelineId: string): Promise<void> {
  if ((await pipelineRows.get(transaction, pipelineId)).status === "archived")
    throw conflict("The pipeline that it was in has been archived.");
}

const dealHistory = historyOf(deals, {
  lock: lockPipelines,
  async check({ record: deal, previous }, transaction) {
    if (!deal || !differsIn(deal, previous, ["pipelineId", "stageId", "status"])) return;
    const stage = await stageRows.get(transaction, deal.stageId);
    const fits = deal.status === "archived" || (stage.status === "active" && stage.type === deal.status);
    if (!fits || stage.pipelineId !== deal.pipelineId)
      throw conflict("The deal or its stage has changed since, so its stage and its status would not agree.");
    if (previous && previous.stageId !== deal.stageId) await checkEntering(transaction, stage.pipelineId);
  },
});

const leadHistory = historyOf(leads, {
  lock: lockPipelines,
  async check({ record: lead, previous }, transaction) {
    if (!lead || !differsIn(lead, previous, ["pipeline_id", "stage_id"])) return;
    const stage = lead.stage_id === null ? undefined : await stageRows.get(transaction, lead.stage_id);
    if (stage?.status === "archived") throw conflict("The stage that it was in has been archived.");
    if ((stage?.pipelineId ?? null) !== lead.pipeline_id)
      throw conflict("It has been moved to another stage since.");
    if (previous && stage) await checkEntering(transaction, stage.pipelineId);
  },
});

const pipelineHistory = historyOf(pipelines, {
  group: "pipelines",
  linkedFields: ["is_default", "status"],
  lock: lockPipelines,
  async check(_, { db }) {
    if ((await db.$count(pipelines, and(pipelines.is_default, eq(pipelines.status, "active")))) !== 1)
      throw conflict("The workspace would be left without an active default pipeline.");
  },
});

const stageHistory = historyOf(stages, {
  visible: everyRecord,
  group: "pipelines",
  linkedFields: ["position", "status"],
  lock: lockPipelines,
  // One stage's move shifts its neighbours, so a position that has changed since is no reason to keep anything else.
  revert(reversal) {
    if (reversal.conflicts.includes("position")) reversal.skip("position");
    return reversal.apply();
  },
  async check({ record, previous }, transaction) {
    const { db } = transaction;
    if (record && previous && differsIn(record, previous, ["type", "status"])) {
      const isArchived = record.status === "archived";
      const misfit = and(
        ne(deals.status, "archived"),
        isArchived ? undefined : ne(deals.status, record.type),
      );
      const held = await db.$count(deals, and(eq(deals.stageId, record.id), misfit));
      if (held > 0 || (isArchived && (await db.$count(leads, eq(leads.stage_id, record.id))) > 0))
        throw conflict("The stage holds deals or leads that would not fit it.");
    }
    await checkStagesOf(transaction, (record ?? previous)?.pipelineId as string);
  },
});

/** It also closes the gaps and parts the ties that the undo has left in their order. */
async function checkStagesOf(transaction: JobTransaction, pipelineId: string): Promise<void> {
  if (!(await pipelineRows.find(transaction, pipelineId))) return;
  const active = await activeStages(transaction, pipelineId);
  if (!active.some(({ type }) => type === "open")) throw conflict("Its pipeline would have no open stage.");
  if (active.length > MOST_STAGES) throw conflict(`Its pipeline would have more than ${MOST_STAGES} stages.`);
  for (const [position, stage] of active.entries())
    if (stage.position !== position) await stageRows.update(transaction, stage.id, { position });
}

export const histories = [
  dealHistory,
  leadHistory,
  pipelineHistory,
  stageHistory,
  historyOf(leadRuns, { visible: everyRecord }),
];
