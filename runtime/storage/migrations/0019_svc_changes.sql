ALTER TABLE "svc_changes" ADD COLUMN "is_late" boolean DEFAULT (clock_timestamp() > now() + interval '1 minute') NOT NULL;
CREATE INDEX "svc_changes_late" ON "svc_changes" USING btree ("workspace_id","id") WHERE is_late;
