import type { Handler } from "../../generated/handlers.ts";
import { exportInvoices } from "./imports/invoices.ts";

export const handler: Handler<"finance_export_invoices"> = ({ format }, ctx) => exportInvoices(ctx, format);
