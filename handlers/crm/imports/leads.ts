import { and, eq, sql } from "drizzle-orm";
import { currentWorkspace, quoted, timeInWords } from "svc/internal";
import type { Lead } from "../../../generated/types.ts";
import { type Batch, type Importer, merge, nameToKeep, needed, refuseBlank } from "../../imports/index.ts";
import { leadRunRows } from "../rows.ts";
import { leadRuns, leads } from "../tables.ts";
import { type NamesPlace, PLACE_TOOLS, Places } from "./places.ts";

type Given = Partial<Lead> & NamesPlace & { source_id?: string; run?: string };

const MOST_RUNS = 200;

/** A run is made with its first lead, so a file that brings nothing new leaves no empty one. */
async function runFor(
  { writer, memory, startedAt, timeZone, made }: Batch,
  wanted: string | undefined,
): Promise<string | null> {
  const keyOf = (name: string) => `run ${name}`;
  const hasRoom = Object.keys(memory).length < MOST_RUNS;
  // Not the file's name, since more members read a run than may open the file.
  const usual = `Import of ${timeInWords(startedAt, timeZone)}`;
  const name = wanted && (hasRoom || keyOf(wanted) in memory) ? wanted : usual;
  if (keyOf(name) in memory) return memory[keyOf(name)] as string;
  made("lead_runs", name, name);
  if (!writer) return null;
  const { id } = await leadRunRows.insert(writer, { name, source: "import", status: "running" });
  memory[keyOf(name)] = id;
  return id;
}

/** Someone may delete a run, with its leads, between two batches. */
async function forgetDeletedRuns({ db }: Pick<Batch, "db">, runs: Batch["memory"]): Promise<void> {
  const ids = Object.values(runs);
  if (ids.length === 0) return;
  const isOne = and(
    eq(leadRuns.workspace_id, currentWorkspace),
    sql`${leadRuns.id} = any(${sql.param(ids)}::uuid[])`,
  );
  const found = await db.select({ id: leadRuns.id }).from(leadRuns).where(isOne);
  for (const [key, id] of Object.entries(runs)) if (!found.some((run) => run.id === id)) delete runs[key];
}

export const leadImporter: Importer<Given> = {
  kind: "leads",
  tool: "crm_import_leads",
  otherTools: ["lead_factory_update_lead_stage", ...PLACE_TOOLS],
  async store(batch, entries) {
    await forgetDeletedRuns(batch, batch.memory);
    const mayPlace = batch.may("lead_factory_update_lead_stage");
    const places =
      mayPlace && entries.some(({ values }) => values.stage) ? await Places.of(batch) : undefined;
    await merge(batch, entries, {
      table: leads,
      together: ["pipeline_id", "stage_id"],
      async decide(given, before) {
        const name = needed(nameToKeep(given.name, given.email, before?.name), "name");
        if (!before) refuseBlank("run", given.run);
        if (given.stage && !mayPlace)
          batch.tally.note("Leads not moved to their stage, which takes crm.lead_stage.write", quoted(name));
        const stage = given.stage ? await places?.stageFor(given, before?.stage_id) : undefined;
        return {
          name,
          score: given.score ?? before?.score ?? 0,
          email: given.email ?? before?.email ?? null,
          phone: given.phone ?? before?.phone ?? null,
          website: given.website ?? before?.website ?? null,
          run_id: before ? before.run_id : await runFor(batch, given.run),
          pipeline_id: stage?.pipelineId ?? before?.pipeline_id ?? null,
          stage_id: stage?.id ?? before?.stage_id ?? null,
          external_id: given.external_id ?? before?.external_id ?? null,
          details: { ...before?.details, ...given.details },
        };
      },
    });
  },
  async finish(transaction, runs, status) {
    await forgetDeletedRuns(transaction, runs);
    for (const id of Object.values(runs)) await leadRunRows.update(transaction, id, { status });
  },
};
