import { rowsOf } from "svc";
import { quoted } from "svc/internal";
import { clients, deals, leadRuns, leads, pipelines, prospects, stages } from "./tables.ts";

const nameTaken =
  (holder: string) =>
  ({ name }: { name?: string }) =>
    `${holder} is already named ${name === undefined ? "the same" : quoted(name)}. Give this one another name.`;

export const clientRows = rowsOf(clients, { noun: "client", merged: ["details"] });
export const dealRows = rowsOf(deals, { noun: "deal", merged: ["details"] });
export const leadRows = rowsOf(leads, { noun: "lead", merged: ["details"] });
export const leadRunRows = rowsOf(leadRuns, { noun: "Lead Factory run" });
export const prospectRows = rowsOf(prospects, { noun: "prospect", merged: ["details"] });

export const pipelineRows = rowsOf(pipelines, {
  noun: "pipeline",
  conflicts: { crm_pipelines_name: nameTaken("An active pipeline") },
});

export const stageRows = rowsOf(stages, {
  noun: "stage",
  conflicts: { crm_stages_name: nameTaken("An active stage of this pipeline") },
});
