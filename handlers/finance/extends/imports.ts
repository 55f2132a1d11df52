import { invoices } from "../../../generated/resources/finance.ts";
import { clientColumns } from "../../crm/extends/imports.ts";
import type { ExportLayout } from "../../imports/index.ts";
import { invoiceImporter } from "../imports/invoices.ts";

export const importers = [invoiceImporter];

export const exportLayouts: ExportLayout[] = [
  {
    kind: "invoices",
    order: ["invoice_number", "customer_name", "customer_email", "client", "client_source_id", "status"],
    links: (ctx) => clientColumns(ctx, invoices.clientId),
  },
];
