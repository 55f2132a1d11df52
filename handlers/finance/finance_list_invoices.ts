import { sql } from "drizzle-orm";
import { choice, contains, equals, pagesOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { invoiceIsOpen, invoices } from "./tables.ts";

const listInvoices = pagesOf(invoices, {
  filters: {
    status: choice(
      { open: invoiceIsOpen, overdue: sql`${invoiceIsOpen} and ${invoices.due_date} < current_date` },
      equals(invoices.status),
    ),
    clientId: equals(invoices.clientId),
    search: contains(invoices.invoice_number, invoices.customer_name),
  },
  descending: true,
});

export const handler: Handler<"finance_list_invoices"> = async (input, ctx) => ({
  invoices: await listInvoices(ctx, input),
});
