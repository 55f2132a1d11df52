ALTER TABLE "svc_cards" ADD COLUMN "target" text;
ALTER TABLE "svc_cards" ADD COLUMN "unreached" text[] DEFAULT '{}' NOT NULL;
ALTER TABLE "svc_cards" ADD COLUMN "finished_at" timestamp(3) with time zone;
ALTER TABLE "svc_cards" ADD COLUMN "dismissed_by" uuid;
ALTER TABLE "svc_cards" ADD COLUMN "dismissed_at" timestamp(3) with time zone;
ALTER TABLE "svc_cards" ADD CONSTRAINT "svc_cards_dismissed_by_fk" FOREIGN KEY ("workspace_id","dismissed_by") REFERENCES "public"."svc_members"("workspace_id","id") ON DELETE no action ON UPDATE no action;
CREATE INDEX "svc_cards_target" ON "svc_cards" USING btree ("workspace_id","target") WHERE target is not null;
CREATE INDEX "svc_cards_attention" ON "svc_cards" USING btree ("workspace_id","id") WHERE (dismissed_at is null and (state in ('failed', 'outcome_unknown') or cardinality(unreached) > 0 or coalesce(result @> '{"untrusted": true, "is_error": true}', false)));
