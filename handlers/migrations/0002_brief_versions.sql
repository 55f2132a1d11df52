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
ALTER TABLE "finance_invoices" ADD COLUMN "last_sent_at" timestamp(3) with time zone;
ALTER TABLE "brief_versions" ADD CONSTRAINT "brief_versions_author_id_fk" FOREIGN KEY ("workspace_id","author_id") REFERENCES "public"."svc_members"("workspace_id","id") ON DELETE no action ON UPDATE no action;
CREATE UNIQUE INDEX "brief_versions_number" ON "brief_versions" USING btree ("workspace_id","space","version");
CREATE POLICY "own_workspace" ON "brief_versions" AS PERMISSIVE FOR ALL TO public USING (workspace_id = (select nullif(current_setting('svc.workspace_id', true), '')::uuid));
