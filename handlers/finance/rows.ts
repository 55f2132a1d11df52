import { rowsOf } from "svc";
import { quoted } from "svc/internal";
import { invoices, payments } from "./tables.ts";

export const invoiceRows = rowsOf(invoices, {
  noun: "invoice",
  conflicts: {
    finance_invoices_number: ({ invoice_number = "" }) =>
      `An invoice numbered ${quoted(invoice_number)} exists already. Use another invoice_number.`,
  },
});

export const paymentRows = rowsOf(payments, { noun: "payment" });
