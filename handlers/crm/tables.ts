import { sql } from "drizzle-orm";
import { boolean, date, index, integer, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { cents, json, references, workspaceTable } from "svc";
import type {
  ClientStatus,
  DealStatus,
  LeadRunStatus,
  PipelineStatus,
  ProspectStatus,
  StageType,
} from "../../generated/types.ts";
import { importIndexes, naturalKeyColumn, sourceIdColumn } from "../importable/index.ts";

export const clients = workspaceTable(
  "crm_clients",
  {
    name: text().notNull(),
    status: text().$type<ClientStatus>().notNull(),
    details: json().notNull().default({}),
    _source_id: sourceIdColumn(),
    _natural_key: naturalKeyColumn("name"),
  },
  (table) => [
    ...importIndexes("crm_clients", table),
    index("crm_clients_status").on(table.workspace_id, table.status, table.id),
  ],
);

export const pipelines = workspaceTable(
  "crm_pipelines",
  {
    name: text().notNull(),
    type: text().notNull(),
    status: text().$type<PipelineStatus>().notNull().default("active"),
    is_default: boolean().notNull(),
  },
  (table) => [
    uniqueIndex("crm_pipelines_default").on(table.workspace_id).where(sql`is_default`),
    uniqueIndex("crm_pipelines_name").on(table.workspace_id, sql`lower(name)`).where(sql`status = 'active'`),
  ],
);

export const stages = workspaceTable(
  "crm_stages",
  {
    pipelineId: uuid("pipeline_id").notNull(),
    name: text().notNull(),
    position: integer().notNull(),
    type: text().$type<StageType>().notNull(),
    win_probability: integer(),
    is_terminal: boolean().notNull().generatedAlwaysAs(sql`type <> 'open'`),
    status: text().$type<PipelineStatus>().notNull().default("active"),
  },
  (table) => [
    references(table.pipelineId, pipelines),
    index("crm_stages_order").on(table.workspace_id, table.pipelineId, table.position, table.id),
    uniqueIndex("crm_stages_name")
      .on(table.workspace_id, table.pipelineId, sql`lower(name)`)
      .where(sql`status = 'active'`),
  ],
);

export const deals = workspaceTable(
  "crm_deals",
  {
    name: text().notNull(),
    status: text().$type<DealStatus>().notNull(),
    clientId: uuid("client_id"),
    pipelineId: uuid("pipeline_id").notNull(),
    stageId: uuid("stage_id").notNull(),
    value_cents: cents(),
    currency: text(),
    close_date: date(),
    details: json().notNull().default({}),
    _source_id: sourceIdColumn(),
    _natural_key: naturalKeyColumn("name || coalesce(client_id::text, '')"),
  },
  (table) => [
    ...importIndexes("crm_deals", table),
    references(table.clientId, clients),
    references(table.pipelineId, pipelines),
    references(table.stageId, stages),
    index("crm_deals_status").on(table.workspace_id, table.status, table.id),
    index("crm_deals_client").on(table.workspace_id, table.clientId, table.id),
    index("crm_deals_stage").on(table.workspace_id, table.stageId, table.id),
  ],
);

export const leadRuns = workspaceTable("crm_lead_runs", {
  name: text().notNull(),
  source: text(),
  status: text().$type<LeadRunStatus>().notNull(),
});

export const leads = workspaceTable(
  "crm_leads",
  {
    name: text().notNull(),
    score: integer().notNull(),
    email: text(),
    phone: text(),
    website: text(),
    run_id: uuid(),
    pipeline_id: uuid(),
    stage_id: uuid(),
    details: json().notNull().default({}),
    _source_id: sourceIdColumn(),
    _natural_key: naturalKeyColumn("coalesce(email, name)"),
  },
  (table) => [
    ...importIndexes("crm_leads", table),
    references(table.run_id, leadRuns),
    references(table.pipeline_id, pipelines),
    references(table.stage_id, stages),
    index("crm_leads_score").on(table.workspace_id, table.score, table.id),
    index("crm_leads_run").on(table.workspace_id, table.run_id, table.score, table.id),
    index("crm_leads_stage").on(table.workspace_id, table.stage_id).where(sql`stage_id is not null`),
  ],
);

export const prospects = workspaceTable(
  "crm_prospects",
  {
    name: text().notNull(),
    email: text(),
    status: text().$type<ProspectStatus>().notNull(),
    source: text(),
    booked: boolean().notNull(),
    follow_up: boolean().notNull(),
    details: json().notNull().default({}),
    _source_id: sourceIdColumn(),
    _natural_key: naturalKeyColumn("coalesce(email, name)"),
  },
  (table) => [
    ...importIndexes("crm_prospects", table),
    index("crm_prospects_status").on(table.workspace_id, table.status, table.id),
    index("crm_prospects_created").on(table.workspace_id, table.created_at),
    index("crm_prospects_booked").on(table.workspace_id, table.id).where(sql`booked`),
    index("crm_prospects_follow_up").on(table.workspace_id, table.id).where(sql`follow_up`),
  ],
);
