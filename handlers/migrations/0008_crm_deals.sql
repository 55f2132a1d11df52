CREATE INDEX "crm_deals_by_currency" ON "crm_deals" USING btree ("workspace_id","currency","id");
CREATE INDEX "finance_invoices_by_currency" ON "finance_invoices" USING btree ("workspace_id","currency","id");
