CREATE TABLE "crm_clients" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"name" text NOT NULL,
	"status" text NOT NULL,
	"details" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "crm_clients_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "crm_clients" ENABLE ROW LEVEL SECURITY;
CREATE INDEX "crm_clients_status" ON "crm_clients" USING btree ("workspace_id","status","id");
CREATE POLICY "own_workspace" ON "crm_clients" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
