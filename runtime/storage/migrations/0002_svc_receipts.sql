CREATE INDEX "svc_receipts_key" ON "svc_receipts" USING btree ("workspace_id","key_id","id") WHERE key_id is not null;
