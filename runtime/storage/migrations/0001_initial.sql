CREATE TABLE "svc_accounts" (
	"email" text PRIMARY KEY NOT NULL,
	"password_hash" text,
	"only_workspace_id" uuid,
	"oidc_issuer" text,
	"oidc_subject" text,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
);
ALTER TABLE "svc_accounts" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "svc_api_keys" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"member_id" uuid NOT NULL,
	"name" text,
	"token_hash" text NOT NULL,
	"scopes" text[] NOT NULL,
	"expires_at" timestamp(3) with time zone,
	"revoked_at" timestamp(3) with time zone,
	CONSTRAINT "svc_api_keys_pk" PRIMARY KEY("workspace_id","id"),
	CONSTRAINT "svc_api_keys_token_hash_unique" UNIQUE("token_hash")
);
ALTER TABLE "svc_api_keys" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "svc_attempts" (
	"key" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"resets_at" timestamp(3) with time zone NOT NULL
);
ALTER TABLE "svc_attempts" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "svc_cards" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"tool" text NOT NULL,
	"modules" text[] NOT NULL,
	"state" text NOT NULL,
	"member_id" uuid NOT NULL,
	"key_id" uuid,
	"door" text NOT NULL,
	"run_id" uuid,
	"origin_id" uuid,
	"receipt_id" uuid NOT NULL,
	"input" jsonb NOT NULL,
	"summary" text NOT NULL,
	"preview" jsonb NOT NULL,
	"recipients" text[] NOT NULL,
	"rests_on" jsonb NOT NULL,
	"expires_at" timestamp(3) with time zone NOT NULL,
	"notified_at" timestamp(3) with time zone,
	"decided_by" uuid,
	"decided_at" timestamp(3) with time zone,
	"reason" text,
	"result" jsonb,
	"error" jsonb,
	CONSTRAINT "svc_cards_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "svc_cards" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "svc_continuations" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"member_id" uuid NOT NULL,
	"tool" text NOT NULL,
	"original" jsonb,
	"content" "bytea" NOT NULL,
	"expires_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "svc_continuations_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "svc_continuations" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "svc_device_grants" (
	"device_code_hash" text PRIMARY KEY NOT NULL,
	"user_code_hash" text NOT NULL,
	"client_id" text NOT NULL,
	"scopes" text[],
	"state" text DEFAULT 'pending' NOT NULL,
	"refusal" text,
	"org" text,
	"email" text,
	"session_hash" text,
	"poll_seconds" integer NOT NULL,
	"polled_at" timestamp(3) with time zone,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"expires_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "svc_device_grants_user_code_hash_unique" UNIQUE("user_code_hash")
);
ALTER TABLE "svc_device_grants" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "svc_idempotency_keys" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"member_id" uuid NOT NULL,
	"key" text NOT NULL,
	"tool" text NOT NULL,
	"input_hash" text NOT NULL,
	"request_id" uuid NOT NULL,
	"status" smallint,
	"body" text,
	"expires_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "svc_idempotency_keys_pk" PRIMARY KEY("workspace_id","member_id","key")
);
ALTER TABLE "svc_idempotency_keys" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "svc_installation" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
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
CREATE TABLE "svc_blobs" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"size_bytes" bigint NOT NULL,
	"sha256" text NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "svc_blobs_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "svc_blobs" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "svc_members" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"email" text NOT NULL,
	"role" text NOT NULL,
	"status" text DEFAULT 'active' NOT NULL,
	"seat" text DEFAULT 'standard' NOT NULL,
	"denied_modules" text[] DEFAULT '{}' NOT NULL,
	"reclaimed_at" timestamp(3) with time zone,
	CONSTRAINT "svc_members_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "svc_members" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "svc_outbox" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"event" text NOT NULL,
	"data" jsonb NOT NULL,
	"receipt_id" uuid,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"dispatched_at" timestamp(3) with time zone,
	CONSTRAINT "svc_outbox_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "svc_outbox" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "svc_rate_windows" (
	"key_id" uuid PRIMARY KEY NOT NULL,
	"drawn" bigint NOT NULL,
	"ends_at" timestamp(3) with time zone NOT NULL
);
ALTER TABLE "svc_rate_windows" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "svc_receipts" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid NOT NULL,
	"tool" text NOT NULL,
	"risk" text NOT NULL,
	"at" timestamp(3) with time zone NOT NULL,
	"request_id" uuid NOT NULL,
	"member_id" uuid,
	"key_id" uuid,
	"door" text NOT NULL,
	"input_hash" text,
	"outcome" text NOT NULL,
	"error_code" text,
	CONSTRAINT "svc_receipts_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "svc_receipts" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "svc_sessions" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"email" text NOT NULL,
	"only_workspace_id" uuid,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"expires_at" timestamp(3) with time zone NOT NULL
);
ALTER TABLE "svc_sessions" ENABLE ROW LEVEL SECURITY;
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
CREATE TABLE "svc_text_index" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"owner_id" uuid NOT NULL,
	"part" integer NOT NULL,
	"is_partial" boolean NOT NULL,
	"digest" text NOT NULL,
	"terms" "tsvector" NOT NULL,
	CONSTRAINT "svc_text_index_pk" PRIMARY KEY("workspace_id","owner_id","part")
);
ALTER TABLE "svc_text_index" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "svc_workspaces" (
	"id" uuid PRIMARY KEY DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"org" text NOT NULL,
	"name" text NOT NULL,
	"plan" text NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "svc_workspaces_org_unique" UNIQUE("org")
);
ALTER TABLE "svc_workspaces" ENABLE ROW LEVEL SECURITY;
ALTER TABLE "svc_api_keys" ADD CONSTRAINT "svc_api_keys_member_id_fk" FOREIGN KEY ("workspace_id","member_id") REFERENCES "public"."svc_members"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "svc_cards" ADD CONSTRAINT "svc_cards_member_id_fk" FOREIGN KEY ("workspace_id","member_id") REFERENCES "public"."svc_members"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "svc_cards" ADD CONSTRAINT "svc_cards_key_id_fk" FOREIGN KEY ("workspace_id","key_id") REFERENCES "public"."svc_api_keys"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "svc_cards" ADD CONSTRAINT "svc_cards_decided_by_fk" FOREIGN KEY ("workspace_id","decided_by") REFERENCES "public"."svc_members"("workspace_id","id") ON DELETE no action ON UPDATE no action;
ALTER TABLE "svc_invitations" ADD CONSTRAINT "svc_invitations_member_id_fk" FOREIGN KEY ("workspace_id","member_id") REFERENCES "public"."svc_members"("workspace_id","id") ON DELETE no action ON UPDATE no action;
CREATE INDEX "svc_api_keys_member" ON "svc_api_keys" USING btree ("workspace_id","member_id");
CREATE INDEX "svc_attempts_resets_at" ON "svc_attempts" USING btree ("resets_at");
CREATE INDEX "svc_cards_state" ON "svc_cards" USING btree ("workspace_id","state","id");
CREATE INDEX "svc_cards_member" ON "svc_cards" USING btree ("workspace_id","member_id","id");
CREATE INDEX "svc_cards_run" ON "svc_cards" USING btree ("workspace_id","run_id","id") WHERE run_id is not null;
CREATE INDEX "svc_device_grants_expires_at" ON "svc_device_grants" USING btree ("expires_at");
CREATE UNIQUE INDEX "svc_members_email" ON "svc_members" USING btree ("email","workspace_id");
CREATE INDEX "svc_receipts_key" ON "svc_receipts" USING btree ("workspace_id","key_id","id") WHERE key_id is not null;
CREATE INDEX "svc_sessions_email" ON "svc_sessions" USING btree ("email");
CREATE INDEX "svc_text_index_terms" ON "svc_text_index" USING gin ("terms",(array[workspace_id])) WITH (fastupdate=off);
CREATE POLICY "own_workspace" ON "svc_accounts" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on'));
CREATE POLICY "own_workspace" ON "svc_api_keys" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on') or workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "svc_attempts" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on'));
CREATE POLICY "own_workspace" ON "svc_cards" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on') or workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "svc_continuations" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on') or workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "svc_device_grants" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on'));
CREATE POLICY "own_workspace" ON "svc_idempotency_keys" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on') or workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "svc_invitations" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on') or workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "svc_blobs" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "svc_members" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on') or workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "svc_outbox" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on') or workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "svc_rate_windows" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on'));
CREATE POLICY "own_workspace" ON "svc_receipts" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on') or workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "svc_sessions" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on'));
CREATE POLICY "own_workspace" ON "svc_sign_in_links" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on'));
CREATE POLICY "own_workspace" ON "svc_sign_outs" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on'));
CREATE POLICY "own_workspace" ON "svc_text_index" AS PERMISSIVE FOR ALL TO public USING (array[workspace_id] @> (select array[nullif(current_setting('svc.workspace_id', true), '')::uuid]) and terms @@ (select coalesce(nullif(current_setting('svc.text_query', true), ''), 'a | !a')::tsquery));
CREATE POLICY "own_workspace" ON "svc_workspaces" AS PERMISSIVE FOR ALL TO public USING ((select current_setting('svc.all_workspaces', true) = 'on') or id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
