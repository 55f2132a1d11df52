import {
  badge,
  type Content,
  day,
  filters,
  hidden,
  historyButton,
  html,
  input,
  money,
  notice,
  pager,
  select,
  type Tone,
  table,
  toolButton,
  twoLines,
} from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { Invoice, InvoiceStatus } from "../../../generated/types.ts";

const TONES: Record<InvoiceStatus, Tone> = { draft: "neutral", sent: "info", paid: "good", void: "neutral" };
const STATUSES = [{ value: "", label: "Any" }, "open", "overdue", ...Object.keys(TONES)];

export const invoicesPage: ConsolePage = {
  path: "/invoices",
  nav: { label: "Invoices", group: "Records", order: 30, tool: "finance_list_invoices" },
  async show(page) {
    const { search, status, clientId, cursor } = page.query;
    const { invoices, next_cursor } = await page.call("finance_list_invoices", {
      search,
      status,
      clientId,
      cursor,
    });
    return {
      title: "Invoices",
      buttons: toolButton(page, "New invoice", "finance_create_invoice", { clientId }, "primary"),
      body: [
        clientId &&
          notice(
            "info",
            html`These are one client's invoices. <a href="${page.url("/invoices")}">Show everyone's</a>`,
          ),
        filters(page, [
          clientId && hidden("clientId", clientId),
          input({
            name: "search",
            label: "Search",
            placeholder: "Number or customer",
            type: "search",
            value: search,
          }),
          select({ name: "status", label: "Status", choices: STATUSES, value: status }),
        ]),
        table(
          invoices,
          [
            {
              label: "Invoice",
              cell: (invoice) =>
                twoLines(html`<strong>${invoice.invoice_number}</strong>`, invoice.customer_name),
            },
            { label: "Status", cell: statusOf },
            { label: "Due", cell: ({ due_date }) => day(due_date) },
            {
              label: "Total",
              isNumber: true,
              cell: (invoice) => money(invoice.total_cents, invoice.currency),
            },
            {
              label: "Outstanding",
              isNumber: true,
              cell: (invoice) => money(invoice.outstanding_cents, invoice.currency),
            },
            { label: "", cell: (invoice) => actions(page, invoice) },
          ],
          search || status || clientId ? "No invoice matches." : "No invoices yet.",
        ),
        pager(page, next_cursor),
      ],
    };
  },
};

const isOpen = (invoice: Invoice) => invoice.status === "sent" && invoice.outstanding_cents > 0;

function statusOf(invoice: Invoice): Content {
  const today = new Date().toISOString().slice(0, 10);
  const isOverdue = isOpen(invoice) && invoice.due_date !== null && invoice.due_date < today;
  return isOverdue ? badge("overdue", "bad") : badge(invoice.status, TONES[invoice.status]);
}

function actions(page: Visit, invoice: Invoice): Content {
  const {
    id: invoice_id,
    status,
    invoice_number,
    customer_name,
    customer_email,
    currency,
    total_cents,
    issue_date,
    due_date,
  } = invoice;
  const editable = {
    expected_updated_at: invoice.updated_at,
    invoice_number,
    customer_name,
    customer_email,
    currency,
    total_cents,
    issue_date,
    due_date,
  };
  return html`<div class="row actions">${[
    isOpen(invoice) &&
      toolButton(page, "Record payment", "finance_record_payment", {
        invoice_id,
        amount_cents: invoice.outstanding_cents,
      }),
    status === "sent" && toolButton(page, "Send", "finance_propose_invoice_send", { invoice_id }),
    historyButton(page, invoice_id),
    status !== "void" && toolButton(page, "Edit", "finance_update_invoice", { invoice_id, ...editable }),
  ]}</div>`;
}
