ALTER TABLE "svc_api_keys" ADD COLUMN "write_mode" text DEFAULT 'run' NOT NULL;
ALTER TABLE "svc_api_keys" ADD COLUMN "hourly_cap" integer;
ALTER TABLE "svc_cards" ADD COLUMN "held_by" text;
ALTER TABLE "svc_device_grants" ADD COLUMN "write_mode" text DEFAULT 'run' NOT NULL;
ALTER TABLE "svc_device_grants" ADD COLUMN "hourly_cap" integer;
CREATE TABLE "svc_key_usage" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"key_id" uuid NOT NULL,
	"expires_at" timestamp(3) with time zone NOT NULL,
	"records" integer NOT NULL,
	CONSTRAINT "svc_key_usage_pk" PRIMARY KEY("workspace_id","key_id","expires_at")
);
ALTER TABLE "svc_key_usage" ENABLE ROW LEVEL SECURITY;
CREATE POLICY "own_workspace" ON "svc_key_usage" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on') or workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
