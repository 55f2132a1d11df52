import { importJob, type OfferedKind } from "../../imports/index.ts";
import { invoiceImporter } from "../imports/invoices.ts";

export const jobs = [importJob(invoiceImporter)];

export const importKinds: OfferedKind[] = [
  { kind: "invoices", import: "finance_import_invoices", export: "finance_export_invoices" },
];
