DROP INDEX "crm_clients_status";
DROP INDEX "crm_deals_status";
DROP INDEX "crm_deals_client";
DROP INDEX "crm_deals_stage";
DROP INDEX "crm_leads_score";
DROP INDEX "crm_leads_run";
DROP INDEX "crm_leads_stage";
DROP INDEX "crm_prospects_status";
DROP INDEX "finance_invoices_status";
DROP INDEX "finance_invoices_client";
DROP INDEX "finance_payments_invoice";
DROP INDEX "workspace_calendar_events_start";
DROP INDEX "workspace_calendar_events_client";
DROP INDEX "workspace_work_items_status";
DROP INDEX "workspace_work_items_client";
ALTER TABLE "crm_clients" ALTER COLUMN "status" SET DEFAULT 'active';
ALTER TABLE "crm_leads" ALTER COLUMN "score" SET DATA TYPE bigint;
ALTER TABLE "crm_leads" ALTER COLUMN "score" SET DEFAULT 0;
ALTER TABLE "crm_pipelines" ALTER COLUMN "type" SET DEFAULT 'sales';
ALTER TABLE "crm_pipelines" ALTER COLUMN "is_default" SET DEFAULT false;
ALTER TABLE "crm_prospects" ALTER COLUMN "status" SET DEFAULT 'new';
ALTER TABLE "crm_prospects" ALTER COLUMN "booked" SET DEFAULT false;
ALTER TABLE "crm_prospects" ALTER COLUMN "follow_up" SET DEFAULT false;
ALTER TABLE "crm_stages" ALTER COLUMN "position" SET DATA TYPE bigint;
ALTER TABLE "crm_stages" ALTER COLUMN "type" SET DEFAULT 'open';
ALTER TABLE "crm_stages" ALTER COLUMN "win_probability" SET DATA TYPE bigint;
ALTER TABLE "finance_invoices" ALTER COLUMN "status" SET DEFAULT 'sent';
ALTER TABLE "workspace_calendar_events" ALTER COLUMN "status" SET DEFAULT 'scheduled';
ALTER TABLE "workspace_work_items" ALTER COLUMN "status" SET DEFAULT 'todo';
ALTER TABLE "crm_clients" ADD COLUMN "external_id" text;
ALTER TABLE "crm_clients" ADD COLUMN "_name_order" text collate "C" GENERATED ALWAYS AS (left(btrim(svc_fold(left(ltrim("name"), 200))), 100)) STORED NOT NULL;
ALTER TABLE "crm_clients" ADD COLUMN "_search" text GENERATED ALWAYS AS (svc_fold(coalesce("name", ''))) STORED;
ALTER TABLE "crm_deals" ADD COLUMN "external_id" text;
ALTER TABLE "crm_deals" ADD COLUMN "_search" text GENERATED ALWAYS AS (svc_fold(coalesce("name", ''))) STORED;
ALTER TABLE "crm_lead_runs" ADD COLUMN "external_id" text;
ALTER TABLE "crm_lead_runs" ADD COLUMN "_search" text GENERATED ALWAYS AS (svc_fold(coalesce("name", '')) || 'X' || svc_fold(coalesce("source", ''))) STORED;
ALTER TABLE "crm_leads" ADD COLUMN "external_id" text;
ALTER TABLE "crm_leads" ADD COLUMN "_search" text GENERATED ALWAYS AS (svc_fold(coalesce("name", '')) || 'X' || svc_fold(coalesce("email", '')) || 'X' || svc_fold(coalesce("website", ''))) STORED;
ALTER TABLE "crm_pipelines" ADD COLUMN "external_id" text;
ALTER TABLE "crm_prospects" ADD COLUMN "external_id" text;
ALTER TABLE "crm_prospects" ADD COLUMN "_name_order" text collate "C" GENERATED ALWAYS AS (left(btrim(svc_fold(left(ltrim("name"), 200))), 100)) STORED NOT NULL;
ALTER TABLE "crm_prospects" ADD COLUMN "_search" text GENERATED ALWAYS AS (svc_fold(coalesce("name", '')) || 'X' || svc_fold(coalesce("email", '')) || 'X' || svc_fold(coalesce("source", ''))) STORED;
ALTER TABLE "crm_stages" ADD COLUMN "external_id" text;
ALTER TABLE "finance_invoices" ADD COLUMN "twin_number" text;
-- Of invoices whose numbers differ only in case or outer spaces, all but the oldest are exempt from the new unique key.
UPDATE finance_invoices SET twin_number = invoice_number WHERE (workspace_id, id) IN (
  SELECT workspace_id, id FROM (
    SELECT workspace_id, id,
      row_number() OVER (PARTITION BY workspace_id, svc_unique_key(invoice_number) ORDER BY created_at, id) AS place
    FROM finance_invoices
  ) AS numbered WHERE place > 1
);
ALTER TABLE "finance_invoices" ADD COLUMN "number_key" uuid GENERATED ALWAYS AS (case when invoice_number is distinct from twin_number then md5(svc_unique_key(invoice_number))::uuid end) STORED;
ALTER TABLE "finance_invoices" ADD COLUMN "external_id" text;
ALTER TABLE "finance_invoices" ADD COLUMN "_search" text GENERATED ALWAYS AS (svc_fold(coalesce("invoice_number", '')) || 'X' || svc_fold(coalesce("customer_name", ''))) STORED;
ALTER TABLE "finance_payments" ADD COLUMN "external_id" text;
ALTER TABLE "finance_payments" ADD COLUMN "_search" text GENERATED ALWAYS AS (svc_fold(coalesce("reference", ''))) STORED;
ALTER TABLE "workspace_calendar_events" ADD COLUMN "external_id" text;
ALTER TABLE "workspace_calendar_events" ADD COLUMN "_search" text GENERATED ALWAYS AS (svc_fold(coalesce("title", '')) || 'X' || svc_fold(coalesce("location", ''))) STORED;
ALTER TABLE "workspace_work_items" ADD COLUMN "external_id" text;
ALTER TABLE "workspace_work_items" ADD COLUMN "_search" text GENERATED ALWAYS AS (svc_fold(coalesce("title", '')) || 'X' || svc_fold(coalesce("description", ''))) STORED;
CREATE INDEX "crm_clients_by_status" ON "crm_clients" USING btree ("workspace_id","status","id");
CREATE INDEX "crm_clients_by_updated_at" ON "crm_clients" USING btree ("workspace_id","updated_at","id");
CREATE INDEX "crm_clients_by__name_order" ON "crm_clients" USING btree ("workspace_id","_name_order","id");
CREATE INDEX "crm_clients_search" ON "crm_clients" USING gin (svc_trigrams(workspace_id, _search)) WITH (gin_pending_list_limit=1024);
CREATE UNIQUE INDEX "crm_clients_external_id" ON "crm_clients" USING btree ("workspace_id","external_id") WHERE external_id is not null;
CREATE INDEX "crm_deals_by_status" ON "crm_deals" USING btree ("workspace_id","status","id");
CREATE INDEX "crm_deals_by_client_id" ON "crm_deals" USING btree ("workspace_id","client_id","id");
CREATE INDEX "crm_deals_by_pipeline_id" ON "crm_deals" USING btree ("workspace_id","pipeline_id","id");
CREATE INDEX "crm_deals_by_stage_id" ON "crm_deals" USING btree ("workspace_id","stage_id","id");
CREATE INDEX "crm_deals_by_value_cents" ON "crm_deals" USING btree ("workspace_id","value_cents","id");
CREATE INDEX "crm_deals_by_close_date" ON "crm_deals" USING btree ("workspace_id","close_date","id");
CREATE INDEX "crm_deals_by_updated_at" ON "crm_deals" USING btree ("workspace_id","updated_at","id");
CREATE INDEX "crm_deals_search" ON "crm_deals" USING gin (svc_trigrams(workspace_id, _search)) WITH (gin_pending_list_limit=1024);
CREATE UNIQUE INDEX "crm_deals_external_id" ON "crm_deals" USING btree ("workspace_id","external_id") WHERE external_id is not null;
CREATE INDEX "crm_lead_runs_by_status" ON "crm_lead_runs" USING btree ("workspace_id","status","id");
CREATE INDEX "crm_lead_runs_by_updated_at" ON "crm_lead_runs" USING btree ("workspace_id","updated_at","id");
CREATE INDEX "crm_lead_runs_search" ON "crm_lead_runs" USING gin (svc_trigrams(workspace_id, _search)) WITH (gin_pending_list_limit=1024);
CREATE UNIQUE INDEX "crm_lead_runs_external_id" ON "crm_lead_runs" USING btree ("workspace_id","external_id") WHERE external_id is not null;
CREATE INDEX "crm_leads_by_score" ON "crm_leads" USING btree ("workspace_id","score","id");
CREATE INDEX "crm_leads_by_run_id" ON "crm_leads" USING btree ("workspace_id","run_id","score","id");
CREATE INDEX "crm_leads_by_pipeline_id" ON "crm_leads" USING btree ("workspace_id","pipeline_id","score","id");
CREATE INDEX "crm_leads_by_stage_id" ON "crm_leads" USING btree ("workspace_id","stage_id","score","id");
CREATE INDEX "crm_leads_by_updated_at" ON "crm_leads" USING btree ("workspace_id","updated_at","id");
CREATE INDEX "crm_leads_search" ON "crm_leads" USING gin (svc_trigrams(workspace_id, _search)) WITH (gin_pending_list_limit=1024);
CREATE UNIQUE INDEX "crm_leads_external_id" ON "crm_leads" USING btree ("workspace_id","external_id") WHERE external_id is not null;
CREATE INDEX "crm_pipelines_by_updated_at" ON "crm_pipelines" USING btree ("workspace_id","updated_at","id");
CREATE UNIQUE INDEX "crm_pipelines_external_id" ON "crm_pipelines" USING btree ("workspace_id","external_id") WHERE external_id is not null;
CREATE INDEX "crm_prospects_by_status" ON "crm_prospects" USING btree ("workspace_id","status","id");
CREATE INDEX "crm_prospects_by_updated_at" ON "crm_prospects" USING btree ("workspace_id","updated_at","id");
CREATE INDEX "crm_prospects_by__name_order" ON "crm_prospects" USING btree ("workspace_id","_name_order","id");
CREATE INDEX "crm_prospects_search" ON "crm_prospects" USING gin (svc_trigrams(workspace_id, _search)) WITH (gin_pending_list_limit=1024);
CREATE UNIQUE INDEX "crm_prospects_external_id" ON "crm_prospects" USING btree ("workspace_id","external_id") WHERE external_id is not null;
CREATE INDEX "crm_stages_by_pipeline_id" ON "crm_stages" USING btree ("workspace_id","pipeline_id","id");
CREATE INDEX "crm_stages_by_updated_at" ON "crm_stages" USING btree ("workspace_id","updated_at","id");
CREATE UNIQUE INDEX "crm_stages_external_id" ON "crm_stages" USING btree ("workspace_id","external_id") WHERE external_id is not null;
CREATE INDEX "finance_invoices_by_client_id" ON "finance_invoices" USING btree ("workspace_id","client_id","id");
CREATE INDEX "finance_invoices_by_total_cents" ON "finance_invoices" USING btree ("workspace_id","total_cents","id");
CREATE INDEX "finance_invoices_by_issue_date" ON "finance_invoices" USING btree ("workspace_id","issue_date","id");
CREATE INDEX "finance_invoices_by_due_date" ON "finance_invoices" USING btree ("workspace_id","due_date","id");
CREATE INDEX "finance_invoices_by_status" ON "finance_invoices" USING btree ("workspace_id","status","id");
CREATE INDEX "finance_invoices_by_updated_at" ON "finance_invoices" USING btree ("workspace_id","updated_at","id");
CREATE INDEX "finance_invoices_search" ON "finance_invoices" USING gin (svc_trigrams(workspace_id, _search)) WITH (gin_pending_list_limit=1024);
CREATE UNIQUE INDEX "finance_invoices_external_id" ON "finance_invoices" USING btree ("workspace_id","external_id") WHERE external_id is not null;
CREATE UNIQUE INDEX "finance_invoices_number_key" ON "finance_invoices" USING btree ("workspace_id","number_key");
CREATE INDEX "finance_payments_by_invoice_id" ON "finance_payments" USING btree ("workspace_id","invoice_id","id");
CREATE INDEX "finance_payments_by_status" ON "finance_payments" USING btree ("workspace_id","status","id");
CREATE INDEX "finance_payments_by_payment_date" ON "finance_payments" USING btree ("workspace_id","payment_date","id");
CREATE INDEX "finance_payments_by_updated_at" ON "finance_payments" USING btree ("workspace_id","updated_at","id");
CREATE INDEX "finance_payments_search" ON "finance_payments" USING gin (svc_trigrams(workspace_id, _search)) WITH (gin_pending_list_limit=1024);
CREATE UNIQUE INDEX "finance_payments_external_id" ON "finance_payments" USING btree ("workspace_id","external_id") WHERE external_id is not null;
CREATE INDEX "workspace_calendar_events_by_status" ON "workspace_calendar_events" USING btree ("workspace_id","status","starts_at","id");
CREATE INDEX "workspace_calendar_events_by_client_id" ON "workspace_calendar_events" USING btree ("workspace_id","client_id","starts_at","id");
CREATE INDEX "workspace_calendar_events_by_updated_at" ON "workspace_calendar_events" USING btree ("workspace_id","updated_at","id");
CREATE INDEX "workspace_calendar_events_by_starts_at" ON "workspace_calendar_events" USING btree ("workspace_id","starts_at","id");
CREATE INDEX "workspace_calendar_events_search" ON "workspace_calendar_events" USING gin (svc_trigrams(workspace_id, _search)) WITH (gin_pending_list_limit=1024);
CREATE UNIQUE INDEX "workspace_calendar_events_external_id" ON "workspace_calendar_events" USING btree ("workspace_id","external_id") WHERE external_id is not null;
CREATE INDEX "workspace_work_items_by_due_date" ON "workspace_work_items" USING btree ("workspace_id","due_date","id");
CREATE INDEX "workspace_work_items_by_client_id" ON "workspace_work_items" USING btree ("workspace_id","client_id","id");
CREATE INDEX "workspace_work_items_by_status" ON "workspace_work_items" USING btree ("workspace_id","status","id");
CREATE INDEX "workspace_work_items_by_updated_at" ON "workspace_work_items" USING btree ("workspace_id","updated_at","id");
CREATE INDEX "workspace_work_items_search" ON "workspace_work_items" USING gin (svc_trigrams(workspace_id, _search)) WITH (gin_pending_list_limit=1024);
CREATE UNIQUE INDEX "workspace_work_items_external_id" ON "workspace_work_items" USING btree ("workspace_id","external_id") WHERE external_id is not null;
-- Rounding two times within one millisecond could store an end just before its start.
UPDATE workspace_calendar_events SET ends_at = starts_at WHERE ends_at < starts_at;
ALTER TABLE "workspace_calendar_events" ADD CONSTRAINT "workspace_calendar_events_times" CHECK (ends_at >= starts_at);
CREATE POLICY "svc_search" ON "crm_clients" AS RESTRICTIVE FOR SELECT TO public USING (not svc_is_searching() or (strpos(_search, current_setting('svc.search_text')) > 0 and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[]));
CREATE POLICY "svc_search" ON "crm_deals" AS RESTRICTIVE FOR SELECT TO public USING (not svc_is_searching() or (strpos(_search, current_setting('svc.search_text')) > 0 and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[]));
CREATE POLICY "svc_search" ON "crm_lead_runs" AS RESTRICTIVE FOR SELECT TO public USING (not svc_is_searching() or (strpos(_search, current_setting('svc.search_text')) > 0 and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[]));
CREATE POLICY "svc_search" ON "crm_leads" AS RESTRICTIVE FOR SELECT TO public USING (not svc_is_searching() or (strpos(_search, current_setting('svc.search_text')) > 0 and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[]));
CREATE POLICY "svc_search" ON "crm_prospects" AS RESTRICTIVE FOR SELECT TO public USING (not svc_is_searching() or (strpos(_search, current_setting('svc.search_text')) > 0 and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[]));
CREATE POLICY "svc_search" ON "finance_invoices" AS RESTRICTIVE FOR SELECT TO public USING (not svc_is_searching() or (strpos(_search, current_setting('svc.search_text')) > 0 and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[]));
CREATE POLICY "svc_search" ON "finance_payments" AS RESTRICTIVE FOR SELECT TO public USING (not svc_is_searching() or (strpos(_search, current_setting('svc.search_text')) > 0 and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[]));
CREATE POLICY "svc_search" ON "workspace_calendar_events" AS RESTRICTIVE FOR SELECT TO public USING (not svc_is_searching() or (strpos(_search, current_setting('svc.search_text')) > 0 and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[]));
CREATE POLICY "svc_search" ON "workspace_work_items" AS RESTRICTIVE FOR SELECT TO public USING (not svc_is_searching() or (strpos(_search, current_setting('svc.search_text')) > 0 and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[]));
-- A project may have had a scope or an event of one of the new names. What held that must not gain the built-in one.
DO $$
DECLARE
  new_scopes text[] := '{crm.clients.delete,crm.deals.delete,crm.leads.delete,crm.prospects.delete,workspace.calendar.delete,workspace.work_items.delete}';
  new_events text[] := ARRAY(
    SELECT noun || change
    FROM unnest('{client,deal,lead,lead_run,prospect,work_item,calendar_event}'::text[]) AS noun,
      unnest('{.created,.updated,.deleted}'::text[]) AS change
    UNION ALL
    SELECT noun || change
    FROM unnest('{pipeline,pipeline_stage,invoice,payment}'::text[]) AS noun, unnest('{.created,.updated}'::text[]) AS change
  );
  taken text;
BEGIN
  FOREACH taken IN ARRAY new_scopes LOOP
    UPDATE svc_api_keys SET scopes = array_remove(scopes, taken) WHERE taken = ANY(scopes);
    UPDATE agent_runs SET scopes = array_remove(scopes, taken) WHERE taken = ANY(scopes);
    UPDATE agent_sessions SET scopes = array_remove(scopes, taken) WHERE taken = ANY(scopes);
  END LOOP;
  FOREACH taken IN ARRAY new_events LOOP
    UPDATE webhooks_endpoints SET events = array_remove(events, taken) WHERE taken = ANY(events);
  END LOOP;
END $$;
