CREATE TABLE "webhook_deliveries" (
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
	CONSTRAINT "webhook_deliveries_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "webhook_deliveries" ENABLE ROW LEVEL SECURITY;
CREATE TABLE "webhook_endpoints" (
	"workspace_id" uuid DEFAULT nullif(current_setting('svc.workspace_id', true), '')::uuid NOT NULL,
	"id" uuid DEFAULT svc_new_id() NOT NULL,
	"url" text NOT NULL,
	"events" text[] NOT NULL,
	"status" text DEFAULT 'active' NOT NULL,
	"disabled_reason" text,
	"failing_since" timestamp(3) with time zone,
	"member_id" uuid,
	"secret" text NOT NULL,
	"retiring_secrets" jsonb DEFAULT '[]' NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "webhook_endpoints_pk" PRIMARY KEY("workspace_id","id")
);
ALTER TABLE "webhook_endpoints" ENABLE ROW LEVEL SECURITY;
ALTER TABLE "webhook_deliveries" ADD CONSTRAINT "webhook_deliveries_webhook_id_fk" FOREIGN KEY ("workspace_id","webhook_id") REFERENCES "public"."webhook_endpoints"("workspace_id","id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "webhook_endpoints" ADD CONSTRAINT "webhook_endpoints_member_id_fk" FOREIGN KEY ("workspace_id","member_id") REFERENCES "public"."svc_members"("workspace_id","id") ON DELETE no action ON UPDATE no action;
CREATE INDEX "webhook_deliveries_log" ON "webhook_deliveries" USING btree ("workspace_id","webhook_id","id");
CREATE INDEX "webhook_deliveries_status" ON "webhook_deliveries" USING btree ("workspace_id","webhook_id","status","id");
CREATE POLICY "own_workspace" ON "webhook_deliveries" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
CREATE POLICY "own_workspace" ON "webhook_endpoints" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
