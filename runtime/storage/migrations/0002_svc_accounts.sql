CREATE TABLE "svc_accounts" (
	"email" text PRIMARY KEY NOT NULL,
	"password_hash" text,
	"only_workspace_id" uuid,
	"oidc_issuer" text,
	"oidc_subject" text,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
);
ALTER TABLE "svc_accounts" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "svc_attempts" (
	"key" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"resets_at" timestamp(3) with time zone NOT NULL
);
ALTER TABLE "svc_attempts" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "svc_invitations" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"member_id" uuid NOT NULL,
	"token_hash" text NOT NULL,
	"expires_at" timestamp(3) with time zone NOT NULL,
	"accepted_at" timestamp(3) with time zone,
	"inviter_id" uuid NOT NULL,
	"inviter_role" text NOT NULL,
	"inviter_denied_modules" text[] NOT NULL,
	CONSTRAINT "svc_invitations_pk" PRIMARY KEY("workspace_id","id"),
	CONSTRAINT "svc_invitations_member_id_unique" UNIQUE("member_id"),
	CONSTRAINT "svc_invitations_token_hash_unique" UNIQUE("token_hash")
);
ALTER TABLE "svc_invitations" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "svc_sign_in_links" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"email" text NOT NULL,
	"expires_at" timestamp(3) with time zone NOT NULL
);
ALTER TABLE "svc_sign_in_links" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "svc_sign_outs" (
	"email" text PRIMARY KEY NOT NULL,
	"at" timestamp(3) with time zone NOT NULL,
	"count" integer NOT NULL
);
ALTER TABLE "svc_sign_outs" ENABLE ROW LEVEL SECURITY;
ALTER TABLE "svc_invitations" ADD CONSTRAINT "svc_invitations_member_id_fk" FOREIGN KEY ("workspace_id","member_id") REFERENCES "public"."svc_members"("workspace_id","id") ON DELETE no action ON UPDATE no action;
CREATE INDEX "svc_attempts_resets_at" ON "svc_attempts" USING btree ("resets_at");
CREATE POLICY "own_workspace" ON "svc_accounts" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on'));
CREATE POLICY "own_workspace" ON "svc_attempts" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on'));
CREATE POLICY "own_workspace" ON "svc_invitations" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on') or workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "svc_sign_in_links" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on'));
CREATE POLICY "own_workspace" ON "svc_sign_outs" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on'));
