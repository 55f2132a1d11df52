DROP POLICY "svc_search" ON "crm_clients" CASCADE;
DROP POLICY "svc_search" ON "crm_deals" CASCADE;
DROP POLICY "svc_search" ON "crm_leads" CASCADE;
DROP POLICY "svc_search" ON "crm_lead_runs" CASCADE;
DROP POLICY "svc_search" ON "crm_prospects" CASCADE;
DROP POLICY "svc_search" ON "finance_invoices" CASCADE;
DROP POLICY "svc_search" ON "finance_payments" CASCADE;
DROP POLICY "svc_search" ON "workspace_calendar_events" CASCADE;
DROP POLICY "svc_search" ON "workspace_work_items" CASCADE;
CREATE TABLE "records_values" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"object_type_id" uuid NOT NULL,
	"record_id" uuid NOT NULL,
	"key" text NOT NULL,
	"sort_key" text collate "C" NOT NULL,
	CONSTRAINT "records_values_pk" PRIMARY KEY("workspace_id","object_type_id","key","sort_key","record_id")
);
ALTER TABLE "records_values" ENABLE ROW LEVEL SECURITY;
ALTER TABLE "records_records" ADD COLUMN "_search" text GENERATED ALWAYS AS (records_search_text("properties")) STORED;
CREATE INDEX "crm_pipelines_if_includeArchived_false" ON "crm_pipelines" USING btree ("workspace_id","id") WHERE status = 'active';
CREATE INDEX "crm_prospects_if_view_overview" ON "crm_prospects" USING btree ("workspace_id","id") WHERE status not in ('converted', 'lost');
CREATE INDEX "crm_prospects_if_view_waitlist" ON "crm_prospects" USING btree ("workspace_id","id") WHERE status = 'waitlist';
CREATE INDEX "crm_prospects_if_view_design_partners" ON "crm_prospects" USING btree ("workspace_id","id") WHERE status = 'design_partner';
CREATE INDEX "finance_invoices_if_status_open" ON "finance_invoices" USING btree ("workspace_id","id") WHERE status = 'sent' and outstanding_cents > 0;
CREATE INDEX "workspace_work_items_if_status_open" ON "workspace_work_items" USING btree ("workspace_id","id") WHERE status in ('todo', 'in_progress');
CREATE INDEX "imports_imports_member" ON "imports_imports" USING btree ("workspace_id","member_id","id");
CREATE INDEX "records_records_updated" ON "records_records" USING btree ("workspace_id","object_type_id","updated_at","id");
CREATE INDEX "records_records_search" ON "records_records" USING gin (svc_trigrams(workspace_id, _search)) WITH (gin_pending_list_limit=1024);
CREATE POLICY "svc_search" ON "crm_clients" AS RESTRICTIVE FOR SELECT TO public USING (not svc_is_searching() or (strpos(_search, current_setting('svc.search_text')) > 0 and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[] and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[] and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[]));
CREATE POLICY "svc_search" ON "crm_deals" AS RESTRICTIVE FOR SELECT TO public USING (not svc_is_searching() or (strpos(_search, current_setting('svc.search_text')) > 0 and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[] and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[] and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[]));
CREATE POLICY "svc_search" ON "crm_leads" AS RESTRICTIVE FOR SELECT TO public USING (not svc_is_searching() or (strpos(_search, current_setting('svc.search_text')) > 0 and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[] and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[] and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[]));
CREATE POLICY "svc_search" ON "crm_lead_runs" AS RESTRICTIVE FOR SELECT TO public USING (not svc_is_searching() or (strpos(_search, current_setting('svc.search_text')) > 0 and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[] and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[] and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[]));
CREATE POLICY "svc_search" ON "crm_prospects" AS RESTRICTIVE FOR SELECT TO public USING (not svc_is_searching() or (strpos(_search, current_setting('svc.search_text')) > 0 and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[] and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[] and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[]));
CREATE POLICY "svc_search" ON "finance_invoices" AS RESTRICTIVE FOR SELECT TO public USING (not svc_is_searching() or (strpos(_search, current_setting('svc.search_text')) > 0 and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[] and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[] and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[]));
CREATE POLICY "svc_search" ON "finance_payments" AS RESTRICTIVE FOR SELECT TO public USING (not svc_is_searching() or (strpos(_search, current_setting('svc.search_text')) > 0 and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[] and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[] and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[]));
CREATE POLICY "svc_search" ON "workspace_calendar_events" AS RESTRICTIVE FOR SELECT TO public USING (not svc_is_searching() or (strpos(_search, current_setting('svc.search_text')) > 0 and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[] and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[] and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[]));
CREATE POLICY "svc_search" ON "workspace_work_items" AS RESTRICTIVE FOR SELECT TO public USING (not svc_is_searching() or (strpos(_search, current_setting('svc.search_text')) > 0 and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[] and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[] and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[]));
CREATE POLICY "svc_search" ON "records_records" AS RESTRICTIVE FOR SELECT TO public USING (not svc_is_searching() or (strpos(_search, current_setting('svc.search_text')) > 0 and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[] and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[] and svc_trigrams(workspace_id, _search) @> current_setting('svc.search_trigrams')::integer[]));
CREATE POLICY "own_workspace" ON "records_values" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
