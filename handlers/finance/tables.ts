import { sql } from "drizzle-orm";
import { check, date, index, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { cents, instant, references, workspaceTable } from "svc";
import type { InvoiceStatus, PaymentStatus } from "../../generated/types.ts";
import { clients } from "../crm/index.ts";
import { importIndexes, sourceIdColumn } from "../importable/index.ts";

/** Written without parameters, so that a prepared statement can use the partial indexes below. */
export const invoiceIsOpen = sql`status = 'sent' and outstanding_cents > 0`;

export const invoices = workspaceTable(
  "finance_invoices",
  {
    invoice_number: text().notNull(),
    customer_name: text().notNull(),
    customer_email: text(),
    clientId: uuid("client_id"),
    currency: text().notNull(),
    status: text().$type<InvoiceStatus>().notNull(),
    total_cents: cents().notNull(),
    /** Kept here rather than summed from the payments, because history has none. */
    paid_cents: cents().notNull(),
    outstanding_cents: cents()
      .notNull()
      .generatedAlwaysAs(sql`case when status = 'void' then 0 else total_cents - paid_cents end`),
    issue_date: date(),
    due_date: date(),
    first_settled_at: instant(),
    last_sent_at: instant(),
    _source_id: sourceIdColumn(),
  },
  (table) => [
    references(table.clientId, clients),
    ...importIndexes("finance_invoices", table),
    check("finance_invoices_paid", sql`paid_cents between 0 and total_cents`),
    uniqueIndex("finance_invoices_number").on(table.workspace_id, table.invoice_number),
    index("finance_invoices_status").on(table.workspace_id, table.status, table.id),
    index("finance_invoices_client")
      .on(table.workspace_id, table.clientId, table.id)
      .where(sql`client_id is not null`),
    index("finance_invoices_due").on(table.workspace_id, table.due_date).where(invoiceIsOpen),
  ],
);

export const payments = workspaceTable(
  "finance_payments",
  {
    invoice_id: uuid().notNull(),
    amount_cents: cents().notNull(),
    currency: text().notNull(),
    status: text().$type<PaymentStatus>().notNull().default("recorded"),
    payment_date: date().notNull().default(sql`current_date`),
    reference: text(),
  },
  (table) => [
    references(table.invoice_id, invoices),
    index("finance_payments_invoice").on(table.workspace_id, table.invoice_id, table.id),
  ],
);
