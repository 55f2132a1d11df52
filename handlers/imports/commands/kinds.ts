import type { SvcClient } from "svc/client";
import type { ImportKind } from "../../../generated/types.ts";

/** The tools behind `svc import <kind>` and `svc export <kind>`. */
export const KINDS = {
  clients: { import: "crm_import_clients", export: "crm_export_clients" },
  deals: { import: "crm_import_deals", export: "crm_export_deals" },
  invoices: { import: "finance_import_invoices", export: "finance_export_invoices" },
  leads: { import: "crm_import_leads", export: "crm_export_leads" },
  prospects: { import: "crm_import_prospects", export: "crm_export_prospects" },
  records: { import: "records_import", export: "records_export" },
} as const satisfies Record<ImportKind, Record<"import" | "export", keyof SvcClient>>;
