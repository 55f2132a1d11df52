import type { RecordLayout } from "svc/console";
import type {
  Client,
  Deal,
  Lead,
  LeadRun,
  Pipeline,
  PipelineStage,
  Prospect,
} from "../../../generated/types.ts";

const clients: RecordLayout<Client> = {
  resource: "crm.client",
  nav: { order: 10 },
  columns: ["name", "status", "details.email", "details.phone", "created_at"],
  tones: { active: "good", prospect: "info" },
};

const deals: RecordLayout<Deal> = {
  resource: "crm.deal",
  nav: { order: 20 },
  columns: ["name", "clientId", "status", "stageId", "value_cents", "close_date"],
  tones: { open: "info", won: "good", lost: "bad" },
  hints: {
    status: "Changing it moves the deal to a stage of that kind.",
    stageId: "The status follows the stage.",
  },
  actions: { crm_move_deal_stage: { label: "Move", when: ({ status }) => status !== "archived" } },
};

const prospects: RecordLayout<Prospect> = {
  resource: "crm.prospect",
  nav: { order: 40 },
  tones: { new: "info", qualified: "good", converted: "good", lost: "bad" },
};

const leads: RecordLayout<Lead> = {
  resource: "crm.lead",
  nav: { order: 41 },
  columns: ["name", "score", "email", "stage_id", "run_id", "created_at"],
  actions: { lead_factory_update_lead_stage: { label: "Move" } },
  newFrom: { run_id: { when: ({ status }: LeadRun) => status === "running" } },
};

const runs: RecordLayout<LeadRun> = {
  resource: "crm.lead_run",
  nav: false,
  columns: ["name", "source", "status", "lead_counts.total", "created_at"],
  tones: { running: "info", completed: "good", failed: "bad" },
};

const pipelines: RecordLayout<Pipeline> = { resource: "crm.pipeline", nav: false, tones: { active: "good" } };

const stages: RecordLayout<PipelineStage> = {
  resource: "crm.pipeline_stage",
  nav: false,
  columns: ["name", "pipelineId", "type", "win_probability"],
  tones: { open: "info", won: "good", lost: "bad" },
};

export const layouts = [clients, deals, prospects, leads, runs, pipelines, stages];
