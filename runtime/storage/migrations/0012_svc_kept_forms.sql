CREATE TABLE "svc_kept_forms" (
	"id" uuid PRIMARY KEY NOT NULL,
	"email" text NOT NULL,
	"content" text NOT NULL,
	"is_shown" boolean DEFAULT false NOT NULL,
	"expires_at" timestamp(3) with time zone NOT NULL
);
ALTER TABLE "svc_kept_forms" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "svc_sent_forms" (
	"key_hash" text PRIMARY KEY NOT NULL,
	"holder" uuid,
	"leased_until" timestamp(3) with time zone,
	"successes" integer DEFAULT 0 NOT NULL,
	"outcome" text,
	"succeeded_at" timestamp(3) with time zone,
	"expires_at" timestamp(3) with time zone NOT NULL
);
ALTER TABLE "svc_sent_forms" ENABLE ROW LEVEL SECURITY;
CREATE INDEX "svc_kept_forms_email" ON "svc_kept_forms" USING btree ("email");
CREATE POLICY "own_workspace" ON "svc_kept_forms" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on'));
CREATE POLICY "own_workspace" ON "svc_sent_forms" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on'));
