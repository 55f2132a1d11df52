import type { Handler } from "../../generated/handlers.ts";
import { invoiceRows } from "./rows.ts";

export const handler: Handler<"finance_get_invoice"> = async ({ invoice_id }, ctx) => ({
  invoice: await invoiceRows.get(ctx, invoice_id),
});
