import { badge, money, type RecordLayout, today } from "svc/console";
import type { Client, Invoice, Payment } from "../../../generated/types.ts";

const isOpen = (invoice: Invoice) => invoice.status === "sent" && invoice.outstanding_cents > 0;

/** By the same day as the list's filter and the pulse. */
const isOverdue = (invoice: Invoice) =>
  isOpen(invoice) && invoice.due_date !== null && invoice.due_date < today("UTC");

const isStanding = ({ status }: Invoice | Payment) => status !== "void";

const invoices: RecordLayout<Invoice> = {
  resource: "finance.invoice",
  nav: { order: 30 },
  columns: ["invoice_number", "customer_name", "status", "due_date", "total_cents", "outstanding_cents"],
  tones: { sent: "info", paid: "good" },
  first: [
    "invoice_number",
    "clientId",
    "customer_name",
    "customer_email",
    "total_cents",
    "paid_cents",
    "outstanding_cents",
  ],
  hints: { invoice_number: "", status: "It becomes paid when you record its payment." },
  cells: { status: (invoice) => (isOverdue(invoice) ? badge("Overdue", "bad") : undefined) },
  actions: {
    finance_update_invoice: { when: isStanding },
    finance_propose_invoice_send: {
      when: isStanding,
      lead: "You see the mail next. It is sent only when an owner approves it.",
    },
  },
  newFrom: {
    clientId: {
      values: ({ name, details }: Client) => ({
        customer_name: name,
        customer_email: typeof details?.email === "string" ? details.email : null,
      }),
    },
  },
};

const payments: RecordLayout<Payment> = {
  resource: "finance.payment",
  nav: false,
  columns: ["payment_date", "invoice_id", "amount_cents", "reference", "status"],
  title: ({ amount_cents, currency }) => `Payment of ${money(amount_cents, currency)}`,
  tones: { recorded: "good" },
  actions: {
    finance_record_payment: { label: "Record payment" },
    finance_void_payment: { when: isStanding },
  },
  newFrom: {
    invoice_id: { when: isOpen, values: (invoice: Invoice) => ({ amount_cents: invoice.outstanding_cents }) },
  },
};

export const layouts = [invoices, payments];
