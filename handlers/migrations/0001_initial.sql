CREATE TABLE "agent_calls" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"run_id" uuid NOT NULL,
	"message_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"wire_id" text NOT NULL,
	"tool" text NOT NULL,
	"input" jsonb,
	"result" text,
	"is_error" boolean DEFAULT false NOT NULL,
	"open_card_id" uuid,
	"open_run_id" uuid,
	"covered" text[] DEFAULT '{}' NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "agent_calls_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "agent_calls" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "agent_events" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"session_id" uuid NOT NULL,
	"seq" bigint NOT NULL,
	"run_id" uuid NOT NULL,
	"type" text NOT NULL,
	"detail" jsonb NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "agent_events_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "agent_events" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "agent_messages" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"thread_id" uuid NOT NULL,
	"run_id" uuid NOT NULL,
	"position" integer,
	"author" text NOT NULL,
	"text" text NOT NULL,
	"reasoning" jsonb,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "agent_messages_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "agent_messages" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "agent_runs" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"session_id" uuid NOT NULL,
	"ancestor_ids" uuid[] DEFAULT '{}' NOT NULL,
	"member_id" uuid NOT NULL,
	"key_id" uuid,
	"origin_id" uuid NOT NULL,
	"scopes" text[] DEFAULT '{}' NOT NULL,
	"goal" text NOT NULL,
	"working_style" text NOT NULL,
	"effort" text NOT NULL,
	"budgets" jsonb NOT NULL,
	"envelope" jsonb,
	"envelope_card_id" uuid,
	"envelope_approver_id" uuid,
	"status" text DEFAULT 'queued' NOT NULL,
	"job_number" integer DEFAULT 0 NOT NULL,
	"waits_for" text,
	"doctrine" text,
	"recent_tools" text[] DEFAULT '{}' NOT NULL,
	"had_setback" boolean DEFAULT false NOT NULL,
	"replans" bigint DEFAULT 0 NOT NULL,
	"steps" bigint DEFAULT 0 NOT NULL,
	"input_tokens" bigint DEFAULT 0 NOT NULL,
	"output_tokens" bigint DEFAULT 0 NOT NULL,
	"crowns" double precision DEFAULT 0 NOT NULL,
	"result" text,
	"error" jsonb,
	"finished_at" timestamp(3) with time zone,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "agent_runs_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "agent_runs" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "agent_sessions" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"member_id" uuid NOT NULL,
	"last_seq" bigint DEFAULT 0 NOT NULL,
	"scopes" text[] DEFAULT '{}' NOT NULL,
	"modules" text[] DEFAULT '{}' NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "agent_sessions_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "agent_sessions" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "artifacts_items" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"kind" text NOT NULL,
	"title" text NOT NULL,
	"description" text,
	"category" text,
	"parent_folder_id" uuid,
	"inheritance_mode" text NOT NULL,
	"access_root_id" uuid,
	"modules" text[] DEFAULT '{}' NOT NULL,
	"is_locked" boolean DEFAULT false NOT NULL,
	"owner_user_id" uuid NOT NULL,
	"origin_svc_id" text,
	"retention_class" text DEFAULT 'persistent' NOT NULL,
	"expires_at" timestamp(3) with time zone,
	"lifecycle_state" text DEFAULT 'active' NOT NULL,
	"archived_with_id" uuid,
	"base_revision_id" uuid,
	"file" jsonb,
	"signature" jsonb,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "artifacts_items_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "artifacts_items" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "artifacts_grants" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"artifact_id" uuid NOT NULL,
	"member_id" uuid NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "artifacts_grants_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "artifacts_grants" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "artifacts_passages" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"artifact_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"text" text NOT NULL,
	"terms" "tsvector" NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "artifacts_passages_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "artifacts_passages" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "artifacts_payloads" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"content" jsonb NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "artifacts_payloads_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "artifacts_payloads" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "artifacts_relations" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"from_artifact_id" uuid NOT NULL,
	"relation_type" text NOT NULL,
	"to_artifact_id" uuid NOT NULL,
	"author_user_id" uuid NOT NULL,
	"revoked_at" timestamp(3) with time zone,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "artifacts_relations_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "artifacts_relations" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "artifacts_renditions" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"artifact_id" uuid NOT NULL,
	"revision_id" uuid NOT NULL,
	"format" text NOT NULL,
	"sheet_id" text,
	"blob_id" uuid NOT NULL,
	"file" jsonb NOT NULL,
	"missing_characters" jsonb NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "artifacts_renditions_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "artifacts_renditions" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "artifacts_revisions" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"artifact_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"author_user_id" uuid NOT NULL,
	"summary" text,
	"operation_type" text,
	"payload_schema" text,
	"payload_schema_version" integer,
	"content_hash" text NOT NULL,
	"blob_id" uuid,
	"file" jsonb,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "artifacts_revisions_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "artifacts_revisions" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "artifacts_search_texts" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"status" text NOT NULL,
	"reason" text,
	"echoed_title" text,
	"stem" text,
	"is_subtitles" boolean DEFAULT false NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "artifacts_search_texts_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "artifacts_search_texts" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "artifacts_uploads" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"member_id" uuid NOT NULL,
	"phase" text DEFAULT 'awaiting_upload' NOT NULL,
	"filename" text NOT NULL,
	"content_type" text NOT NULL,
	"size_bytes" bigint NOT NULL,
	"parent_folder_id" uuid,
	"inheritance_mode" text NOT NULL,
	"category" text,
	"origin_svc_id" text,
	"blob_id" uuid,
	"sha256" text,
	"artifact_id" uuid,
	"reason" text,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "artifacts_uploads_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "artifacts_uploads" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "brief_versions" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"space" text NOT NULL,
	"version" integer NOT NULL,
	"always" text NOT NULL,
	"detail" text NOT NULL,
	"citations" jsonb NOT NULL,
	"author_id" uuid NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "brief_versions_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "brief_versions" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "connectors_servers" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"slug" text NOT NULL,
	"url" text NOT NULL,
	"secret" text,
	"header" text,
	"refreshed_at" timestamp(3) with time zone,
	"refresh_error" text,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "connectors_servers_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "connectors_servers" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "connectors_tools" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"server_id" uuid NOT NULL,
	"server" text NOT NULL,
	"name" text NOT NULL,
	"description" text NOT NULL,
	"input_schema" text,
	"mark" text DEFAULT 'card' NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "connectors_tools_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "connectors_tools" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "crm_clients" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"name" text NOT NULL,
	"status" text NOT NULL,
	"details" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"source_id" text,
	"natural_key" uuid GENERATED ALWAYS AS (md5(lower(name))::uuid) STORED,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "crm_clients_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "crm_clients" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "crm_deals" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"name" text NOT NULL,
	"status" text NOT NULL,
	"client_id" uuid,
	"pipeline_id" uuid NOT NULL,
	"stage_id" uuid NOT NULL,
	"value_cents" bigint,
	"currency" text,
	"close_date" date,
	"details" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"source_id" text,
	"natural_key" uuid GENERATED ALWAYS AS (md5(lower(name || coalesce(client_id::text, '')))::uuid) STORED,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "crm_deals_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "crm_deals" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "crm_lead_runs" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"name" text NOT NULL,
	"source" text,
	"status" text NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "crm_lead_runs_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "crm_lead_runs" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "crm_leads" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"name" text NOT NULL,
	"score" integer NOT NULL,
	"email" text,
	"phone" text,
	"website" text,
	"run_id" uuid,
	"pipeline_id" uuid,
	"stage_id" uuid,
	"details" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"source_id" text,
	"natural_key" uuid GENERATED ALWAYS AS (md5(lower(coalesce(email, name)))::uuid) STORED,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "crm_leads_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "crm_leads" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "crm_pipelines" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"name" text NOT NULL,
	"type" text NOT NULL,
	"status" text DEFAULT 'active' NOT NULL,
	"is_default" boolean NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "crm_pipelines_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "crm_pipelines" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "crm_prospects" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"name" text NOT NULL,
	"email" text,
	"status" text NOT NULL,
	"source" text,
	"booked" boolean NOT NULL,
	"follow_up" boolean NOT NULL,
	"details" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"source_id" text,
	"natural_key" uuid GENERATED ALWAYS AS (md5(lower(coalesce(email, name)))::uuid) STORED,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "crm_prospects_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "crm_prospects" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "crm_stages" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"pipeline_id" uuid NOT NULL,
	"name" text NOT NULL,
	"position" integer NOT NULL,
	"type" text NOT NULL,
	"win_probability" integer,
	"is_terminal" boolean GENERATED ALWAYS AS (type <> 'open') STORED NOT NULL,
	"status" text DEFAULT 'active' NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "crm_stages_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "crm_stages" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "finance_invoices" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"invoice_number" text NOT NULL,
	"customer_name" text NOT NULL,
	"customer_email" text,
	"client_id" uuid,
	"currency" text NOT NULL,
	"status" text NOT NULL,
	"total_cents" bigint NOT NULL,
	"paid_cents" bigint NOT NULL,
	"outstanding_cents" bigint GENERATED ALWAYS AS (case when status = 'void' then 0 else total_cents - paid_cents end) STORED NOT NULL,
	"issue_date" date,
	"due_date" date,
	"first_settled_at" timestamp(3) with time zone,
	"last_sent_at" timestamp(3) with time zone,
	"source_id" text,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "finance_invoices_pk" PRIMARY KEY("workspace_id","id"),
	CONSTRAINT "finance_invoices_paid" CHECK (paid_cents between 0 and total_cents)
);
ALTER TABLE "finance_invoices" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "finance_payments" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"invoice_id" uuid NOT NULL,
	"amount_cents" bigint NOT NULL,
	"currency" text NOT NULL,
	"status" text DEFAULT 'recorded' NOT NULL,
	"payment_date" date DEFAULT current_date NOT NULL,
	"reference" text,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "finance_payments_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "finance_payments" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "imports_imports" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"tool" text NOT NULL,
	"other_tools" text[] NOT NULL,
	"member_id" uuid NOT NULL,
	"key_id" uuid,
	"artifact_id" uuid NOT NULL,
	"filename" text NOT NULL,
	"options" jsonb NOT NULL,
	"dry_run" boolean NOT NULL,
	"skip_invalid" boolean NOT NULL,
	"status" text DEFAULT 'checking' NOT NULL,
	"error" text,
	"blob_id" uuid,
	"total" integer DEFAULT 0 NOT NULL,
	"done" integer DEFAULT 0 NOT NULL,
	"columns" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"findings" jsonb NOT NULL,
	"memory" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "imports_imports_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "imports_imports" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "records_object_types" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"key" text NOT NULL,
	"name" text NOT NULL,
	"description" text,
	"properties" jsonb NOT NULL,
	"visible_to" text[] NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "records_object_types_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "records_object_types" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "records_records" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"object_type_id" uuid NOT NULL,
	"properties" jsonb NOT NULL,
	"source_id" text,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "records_records_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "records_records" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "views_contents" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"html" text NOT NULL,
	"shipments" jsonb NOT NULL,
	"source_ids" jsonb NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "views_contents_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "views_contents" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "views_versions" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"custom_view_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"origin" text NOT NULL,
	"producing_model" text,
	"content_hash" text NOT NULL,
	"data_hash" text NOT NULL,
	"author_user_id" uuid NOT NULL,
	"published_at" timestamp(3) with time zone,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "views_versions_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "views_versions" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "views_views" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"prompt" text NOT NULL,
	"data_scope" text NOT NULL,
	"placement" text DEFAULT 'generated' NOT NULL,
	"version" integer NOT NULL,
	"published_version" integer,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "views_views_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "views_views" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "webhooks_deliveries" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"webhook_id" uuid NOT NULL,
	"event" text NOT NULL,
	"body" text NOT NULL,
	"status" text DEFAULT 'waiting' NOT NULL,
	"turn" integer DEFAULT 0 NOT NULL,
	"failures" integer DEFAULT 0 NOT NULL,
	"attempts" jsonb DEFAULT '[]' NOT NULL,
	"next_attempt_at" timestamp(3) with time zone,
	"stopped_reason" text,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "webhooks_deliveries_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "webhooks_deliveries" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "webhooks_endpoints" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"url" text NOT NULL,
	"events" text[] NOT NULL,
	"status" text DEFAULT 'active' NOT NULL,
	"disabled_reason" text,
	"failing_since" timestamp(3) with time zone,
	"member_id" uuid,
	"chosen_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"secret" text NOT NULL,
	"retiring_secrets" jsonb DEFAULT '[]' NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "webhooks_endpoints_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "webhooks_endpoints" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "workspace_calendar_events" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"title" text NOT NULL,
	"description" text,
	"location" text,
	"status" text NOT NULL,
	"starts_at" timestamp(3) with time zone NOT NULL,
	"ends_at" timestamp(3) with time zone,
	"client_id" uuid,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "workspace_calendar_events_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "workspace_calendar_events" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "workspace_work_items" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"title" text NOT NULL,
	"description" text,
	"status" text NOT NULL,
	"due_date" date,
	"client_id" uuid,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "workspace_work_items_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "workspace_work_items" ENABLE ROW LEVEL SECURITY;
ALTER TABLE "agent_calls" ADD CONSTRAINT "agent_calls_run_id_fk" FOREIGN KEY ("workspace_id","run_id") REFERENCES "public"."agent_runs"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "agent_calls" ADD CONSTRAINT "agent_calls_message_id_fk" FOREIGN KEY ("workspace_id","message_id") REFERENCES "public"."agent_messages"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "agent_events" ADD CONSTRAINT "agent_events_session_id_fk" FOREIGN KEY ("workspace_id","session_id") REFERENCES "public"."agent_sessions"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "agent_messages" ADD CONSTRAINT "agent_messages_run_id_fk" FOREIGN KEY ("workspace_id","run_id") REFERENCES "public"."agent_runs"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "agent_runs" ADD CONSTRAINT "agent_runs_session_id_fk" FOREIGN KEY ("workspace_id","session_id") REFERENCES "public"."agent_sessions"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "agent_runs" ADD CONSTRAINT "agent_runs_member_id_fk" FOREIGN KEY ("workspace_id","member_id") REFERENCES "public"."svc_members"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "agent_runs" ADD CONSTRAINT "agent_runs_key_id_fk" FOREIGN KEY ("workspace_id","key_id") REFERENCES "public"."svc_api_keys"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "agent_sessions" ADD CONSTRAINT "agent_sessions_member_id_fk" FOREIGN KEY ("workspace_id","member_id") REFERENCES "public"."svc_members"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "artifacts_items" ADD CONSTRAINT "artifacts_items_parent_folder_id_fk" FOREIGN KEY ("workspace_id","parent_folder_id") REFERENCES "public"."artifacts_items"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "artifacts_items" ADD CONSTRAINT "artifacts_items_owner_user_id_fk" FOREIGN KEY ("workspace_id","owner_user_id") REFERENCES "public"."svc_members"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "artifacts_grants" ADD CONSTRAINT "artifacts_grants_artifact_id_fk" FOREIGN KEY ("workspace_id","artifact_id") REFERENCES "public"."artifacts_items"("workspace_id","id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "artifacts_grants" ADD CONSTRAINT "artifacts_grants_member_id_fk" FOREIGN KEY ("workspace_id","member_id") REFERENCES "public"."svc_members"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "artifacts_passages" ADD CONSTRAINT "artifacts_passages_artifact_id_fk" FOREIGN KEY ("workspace_id","artifact_id") REFERENCES "public"."artifacts_items"("workspace_id","id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "artifacts_payloads" ADD CONSTRAINT "artifacts_payloads_id_fk" FOREIGN KEY ("workspace_id","id") REFERENCES "public"."artifacts_revisions"("workspace_id","id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "artifacts_relations" ADD CONSTRAINT "artifacts_relations_from_artifact_id_fk" FOREIGN KEY ("workspace_id","from_artifact_id") REFERENCES "public"."artifacts_items"("workspace_id","id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "artifacts_relations" ADD CONSTRAINT "artifacts_relations_to_artifact_id_fk" FOREIGN KEY ("workspace_id","to_artifact_id") REFERENCES "public"."artifacts_items"("workspace_id","id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "artifacts_relations" ADD CONSTRAINT "artifacts_relations_author_user_id_fk" FOREIGN KEY ("workspace_id","author_user_id") REFERENCES "public"."svc_members"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "artifacts_renditions" ADD CONSTRAINT "artifacts_renditions_artifact_id_fk" FOREIGN KEY ("workspace_id","artifact_id") REFERENCES "public"."artifacts_items"("workspace_id","id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "artifacts_renditions" ADD CONSTRAINT "artifacts_renditions_revision_id_fk" FOREIGN KEY ("workspace_id","revision_id") REFERENCES "public"."artifacts_revisions"("workspace_id","id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "artifacts_revisions" ADD CONSTRAINT "artifacts_revisions_artifact_id_fk" FOREIGN KEY ("workspace_id","artifact_id") REFERENCES "public"."artifacts_items"("workspace_id","id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "artifacts_revisions" ADD CONSTRAINT "artifacts_revisions_author_user_id_fk" FOREIGN KEY ("workspace_id","author_user_id") REFERENCES "public"."svc_members"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "artifacts_search_texts" ADD CONSTRAINT "artifacts_search_texts_id_fk" FOREIGN KEY ("workspace_id","id") REFERENCES "public"."artifacts_items"("workspace_id","id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "artifacts_uploads" ADD CONSTRAINT "artifacts_uploads_member_id_fk" FOREIGN KEY ("workspace_id","member_id") REFERENCES "public"."svc_members"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "brief_versions" ADD CONSTRAINT "brief_versions_author_id_fk" FOREIGN KEY ("workspace_id","author_id") REFERENCES "public"."svc_members"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "connectors_tools" ADD CONSTRAINT "connectors_tools_server_id_fk" FOREIGN KEY ("workspace_id","server_id") REFERENCES "public"."connectors_servers"("workspace_id","id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "crm_deals" ADD CONSTRAINT "crm_deals_client_id_fk" FOREIGN KEY ("workspace_id","client_id") REFERENCES "public"."crm_clients"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "crm_deals" ADD CONSTRAINT "crm_deals_pipeline_id_fk" FOREIGN KEY ("workspace_id","pipeline_id") REFERENCES "public"."crm_pipelines"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "crm_deals" ADD CONSTRAINT "crm_deals_stage_id_fk" FOREIGN KEY ("workspace_id","stage_id") REFERENCES "public"."crm_stages"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "crm_leads" ADD CONSTRAINT "crm_leads_run_id_fk" FOREIGN KEY ("workspace_id","run_id") REFERENCES "public"."crm_lead_runs"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "crm_leads" ADD CONSTRAINT "crm_leads_pipeline_id_fk" FOREIGN KEY ("workspace_id","pipeline_id") REFERENCES "public"."crm_pipelines"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "crm_leads" ADD CONSTRAINT "crm_leads_stage_id_fk" FOREIGN KEY ("workspace_id","stage_id") REFERENCES "public"."crm_stages"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "crm_stages" ADD CONSTRAINT "crm_stages_pipeline_id_fk" FOREIGN KEY ("workspace_id","pipeline_id") REFERENCES "public"."crm_pipelines"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "finance_invoices" ADD CONSTRAINT "finance_invoices_client_id_fk" FOREIGN KEY ("workspace_id","client_id") REFERENCES "public"."crm_clients"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "finance_payments" ADD CONSTRAINT "finance_payments_invoice_id_fk" FOREIGN KEY ("workspace_id","invoice_id") REFERENCES "public"."finance_invoices"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "records_records" ADD CONSTRAINT "records_records_object_type_id_fk" FOREIGN KEY ("workspace_id","object_type_id") REFERENCES "public"."records_object_types"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "views_contents" ADD CONSTRAINT "views_contents_id_fk" FOREIGN KEY ("workspace_id","id") REFERENCES "public"."views_versions"("workspace_id","id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "views_versions" ADD CONSTRAINT "views_versions_custom_view_id_fk" FOREIGN KEY ("workspace_id","custom_view_id") REFERENCES "public"."views_views"("workspace_id","id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "views_versions" ADD CONSTRAINT "views_versions_author_user_id_fk" FOREIGN KEY ("workspace_id","author_user_id") REFERENCES "public"."svc_members"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "views_views" ADD CONSTRAINT "views_views_id_fk" FOREIGN KEY ("workspace_id","id") REFERENCES "public"."artifacts_items"("workspace_id","id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "webhooks_deliveries" ADD CONSTRAINT "webhooks_deliveries_webhook_id_fk" FOREIGN KEY ("workspace_id","webhook_id") REFERENCES "public"."webhooks_endpoints"("workspace_id","id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "webhooks_endpoints" ADD CONSTRAINT "webhooks_endpoints_member_id_fk" FOREIGN KEY ("workspace_id","member_id") REFERENCES "public"."svc_members"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "workspace_calendar_events" ADD CONSTRAINT "workspace_calendar_events_client_id_fk" FOREIGN KEY ("workspace_id","client_id") REFERENCES "public"."crm_clients"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "workspace_work_items" ADD CONSTRAINT "workspace_work_items_client_id_fk" FOREIGN KEY ("workspace_id","client_id") REFERENCES "public"."crm_clients"("workspace_id","id") ON DELETE no action ON UPDATE no action;
CREATE INDEX "agent_calls_run" ON "agent_calls" USING btree ("workspace_id","run_id");
CREATE INDEX "agent_calls_message" ON "agent_calls" USING btree ("workspace_id","message_id","position");
CREATE UNIQUE INDEX "agent_events_seq" ON "agent_events" USING btree ("workspace_id","session_id","seq");
CREATE UNIQUE INDEX "agent_messages_position" ON "agent_messages" USING btree ("workspace_id","thread_id","position");
CREATE INDEX "agent_runs_session" ON "agent_runs" USING btree ("workspace_id","session_id","id");
CREATE INDEX "agent_runs_member" ON "agent_runs" USING btree ("workspace_id","member_id","id");
CREATE INDEX "agent_runs_unfinished" ON "agent_runs" USING btree ("workspace_id","id") WHERE finished_at is null;
CREATE INDEX "artifacts_items_parent" ON "artifacts_items" USING btree ("workspace_id","parent_folder_id","id");
CREATE INDEX "artifacts_items_folders" ON "artifacts_items" USING btree ("workspace_id","parent_folder_id","id") WHERE kind = 'folder';
CREATE INDEX "artifacts_items_owner" ON "artifacts_items" USING btree ("workspace_id","owner_user_id","id");
CREATE INDEX "artifacts_items_kind" ON "artifacts_items" USING btree ("workspace_id","kind","id");
CREATE INDEX "artifacts_items_access" ON "artifacts_items" USING btree ("workspace_id","access_root_id","id");
CREATE INDEX "artifacts_items_origin" ON "artifacts_items" USING btree ("workspace_id","origin_svc_id","id") WHERE origin_svc_id is not null;
CREATE INDEX "artifacts_items_category" ON "artifacts_items" USING btree ("workspace_id","category","id") WHERE category is not null;
CREATE INDEX "artifacts_items_state" ON "artifacts_items" USING btree ("workspace_id","lifecycle_state","id");
CREATE INDEX "artifacts_items_retention" ON "artifacts_items" USING btree ("workspace_id","retention_class","id");
CREATE UNIQUE INDEX "artifacts_grants_artifact" ON "artifacts_grants" USING btree ("workspace_id","artifact_id","member_id");
CREATE INDEX "artifacts_grants_member" ON "artifacts_grants" USING btree ("workspace_id","member_id","artifact_id");
CREATE UNIQUE INDEX "artifacts_passages_number" ON "artifacts_passages" USING btree ("workspace_id","artifact_id","number");
CREATE INDEX "artifacts_relations_from" ON "artifacts_relations" USING btree ("workspace_id","from_artifact_id","id");
CREATE INDEX "artifacts_relations_to" ON "artifacts_relations" USING btree ("workspace_id","to_artifact_id","id");
CREATE UNIQUE INDEX "artifacts_relations_once" ON "artifacts_relations" USING btree ("workspace_id","from_artifact_id","relation_type","to_artifact_id") WHERE revoked_at is null;
CREATE INDEX "artifacts_renditions_artifact" ON "artifacts_renditions" USING btree ("workspace_id","artifact_id");
CREATE INDEX "artifacts_renditions_revision" ON "artifacts_renditions" USING btree ("workspace_id","revision_id");
CREATE UNIQUE INDEX "artifacts_revisions_number" ON "artifacts_revisions" USING btree ("workspace_id","artifact_id","number");
CREATE INDEX "artifacts_search_texts_stem" ON "artifacts_search_texts" USING btree ("workspace_id","stem") WHERE stem is not null;
CREATE UNIQUE INDEX "brief_versions_number" ON "brief_versions" USING btree ("workspace_id","space","version");
CREATE UNIQUE INDEX "connectors_servers_slug" ON "connectors_servers" USING btree ("workspace_id","slug");
CREATE UNIQUE INDEX "connectors_tools_name" ON "connectors_tools" USING btree ("workspace_id","server","name");
CREATE INDEX "connectors_tools_server" ON "connectors_tools" USING btree ("workspace_id","server_id");
CREATE UNIQUE INDEX "crm_clients_source" ON "crm_clients" USING btree ("workspace_id","source_id") WHERE source_id is not null;
CREATE INDEX "crm_clients_natural" ON "crm_clients" USING btree ("workspace_id","natural_key");
CREATE INDEX "crm_clients_status" ON "crm_clients" USING btree ("workspace_id","status","id");
CREATE UNIQUE INDEX "crm_deals_source" ON "crm_deals" USING btree ("workspace_id","source_id") WHERE source_id is not null;
CREATE INDEX "crm_deals_natural" ON "crm_deals" USING btree ("workspace_id","natural_key");
CREATE INDEX "crm_deals_status" ON "crm_deals" USING btree ("workspace_id","status","id");
CREATE INDEX "crm_deals_client" ON "crm_deals" USING btree ("workspace_id","client_id","id");
CREATE INDEX "crm_deals_stage" ON "crm_deals" USING btree ("workspace_id","stage_id","id");
CREATE UNIQUE INDEX "crm_leads_source" ON "crm_leads" USING btree ("workspace_id","source_id") WHERE source_id is not null;
CREATE INDEX "crm_leads_natural" ON "crm_leads" USING btree ("workspace_id","natural_key");
CREATE INDEX "crm_leads_score" ON "crm_leads" USING btree ("workspace_id","score","id");
CREATE INDEX "crm_leads_run" ON "crm_leads" USING btree ("workspace_id","run_id","score","id");
CREATE INDEX "crm_leads_stage" ON "crm_leads" USING btree ("workspace_id","stage_id") WHERE stage_id is not null;
CREATE UNIQUE INDEX "crm_pipelines_default" ON "crm_pipelines" USING btree ("workspace_id") WHERE is_default;
CREATE UNIQUE INDEX "crm_pipelines_name" ON "crm_pipelines" USING btree ("workspace_id",lower(name)) WHERE status = 'active';
CREATE UNIQUE INDEX "crm_prospects_source" ON "crm_prospects" USING btree ("workspace_id","source_id") WHERE source_id is not null;
CREATE INDEX "crm_prospects_natural" ON "crm_prospects" USING btree ("workspace_id","natural_key");
CREATE INDEX "crm_prospects_status" ON "crm_prospects" USING btree ("workspace_id","status","id");
CREATE INDEX "crm_prospects_created" ON "crm_prospects" USING btree ("workspace_id","created_at");
CREATE INDEX "crm_prospects_booked" ON "crm_prospects" USING btree ("workspace_id","id") WHERE booked;
CREATE INDEX "crm_prospects_follow_up" ON "crm_prospects" USING btree ("workspace_id","id") WHERE follow_up;
CREATE INDEX "crm_stages_order" ON "crm_stages" USING btree ("workspace_id","pipeline_id","position","id");
CREATE UNIQUE INDEX "crm_stages_name" ON "crm_stages" USING btree ("workspace_id","pipeline_id",lower(name)) WHERE status = 'active';
CREATE UNIQUE INDEX "finance_invoices_source" ON "finance_invoices" USING btree ("workspace_id","source_id") WHERE source_id is not null;
CREATE UNIQUE INDEX "finance_invoices_number" ON "finance_invoices" USING btree ("workspace_id","invoice_number");
CREATE INDEX "finance_invoices_status" ON "finance_invoices" USING btree ("workspace_id","status","id");
CREATE INDEX "finance_invoices_client" ON "finance_invoices" USING btree ("workspace_id","client_id","id") WHERE client_id is not null;
CREATE INDEX "finance_invoices_due" ON "finance_invoices" USING btree ("workspace_id","due_date") WHERE status = 'sent' and outstanding_cents > 0;
CREATE INDEX "finance_payments_invoice" ON "finance_payments" USING btree ("workspace_id","invoice_id","id");
CREATE UNIQUE INDEX "records_object_types_key" ON "records_object_types" USING btree ("workspace_id","key");
CREATE UNIQUE INDEX "records_records_source" ON "records_records" USING btree ("workspace_id","source_id","object_type_id") WHERE source_id is not null;
CREATE INDEX "records_records_type" ON "records_records" USING btree ("workspace_id","object_type_id","id");
CREATE UNIQUE INDEX "views_versions_number" ON "views_versions" USING btree ("workspace_id","custom_view_id","number");
CREATE INDEX "views_views_placement" ON "views_views" USING btree ("workspace_id","placement","id");
CREATE INDEX "webhooks_deliveries_log" ON "webhooks_deliveries" USING btree ("workspace_id","webhook_id","id");
CREATE INDEX "webhooks_deliveries_status" ON "webhooks_deliveries" USING btree ("workspace_id","webhook_id","status","id");
CREATE INDEX "workspace_calendar_events_start" ON "workspace_calendar_events" USING btree ("workspace_id","starts_at","id");
CREATE INDEX "workspace_calendar_events_client" ON "workspace_calendar_events" USING btree ("workspace_id","client_id","starts_at","id");
CREATE INDEX "workspace_work_items_status" ON "workspace_work_items" USING btree ("workspace_id","status","id");
CREATE INDEX "workspace_work_items_client" ON "workspace_work_items" USING btree ("workspace_id","client_id","id");
CREATE INDEX "workspace_work_items_due" ON "workspace_work_items" USING btree ("workspace_id","due_date") WHERE status in ('todo', 'in_progress');
CREATE POLICY "own_workspace" ON "agent_calls" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "agent_events" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "agent_messages" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "agent_runs" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "agent_sessions" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "artifacts_items" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "artifacts_grants" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "artifacts_passages" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "artifacts_payloads" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "artifacts_relations" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "artifacts_renditions" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "artifacts_revisions" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "artifacts_search_texts" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "artifacts_uploads" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "brief_versions" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "connectors_servers" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "connectors_tools" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "crm_clients" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "crm_deals" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "crm_lead_runs" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "crm_leads" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "crm_pipelines" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "crm_prospects" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "crm_stages" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "finance_invoices" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "finance_payments" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "imports_imports" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "records_object_types" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "records_records" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "views_contents" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "views_versions" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "views_views" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "webhooks_deliveries" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "webhooks_endpoints" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "workspace_calendar_events" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "workspace_work_items" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
