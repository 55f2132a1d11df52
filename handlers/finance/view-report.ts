import { and, count, desc, eq, sql } from "drizzle-orm";
import { money, type Row } from "svc";
import { currentWorkspace } from "svc/internal";
import { invoices } from "../../generated/resources/finance.ts";
import type { Viewer } from "../artifacts/index.ts";
import { exactSum, LISTED, label, type Report, share, totalOf } from "../views/index.ts";
import { invoiceIsOpen } from "./open-invoices.ts";

const isOurs = eq(invoices.workspace_id, currentWorkspace);

const named = (invoice: Row<typeof invoices>) => ({
  text: label(invoice.customer_name),
  note: label(invoice.invoice_number),
});

/** Drafts and void invoices are counted, and are in no sum. */
export async function financeReport({ db }: Viewer): Promise<Report> {
  const { id, status, currency, due_date } = invoices;
  const states = await db.select({ status, count: count() }).from(invoices).where(isOurs).groupBy(status);
  const currencies = await db
    .select({
      currency,
      count: sql<number>`count(*) filter (where ${invoiceIsOpen})`,
      invoiced: exactSum(invoices.total_cents),
      paid: exactSum(invoices.paid_cents),
    })
    .from(invoices)
    .where(and(isOurs, sql`${status} in ('sent', 'paid')`))
    .groupBy(currency)
    .orderBy(currency);
  const open = await db
    .select()
    .from(invoices)
    .where(and(isOurs, invoiceIsOpen))
    .orderBy(due_date, id)
    .limit(LISTED);
  const paid = await db
    .select()
    .from(invoices)
    .where(and(isOurs, eq(status, "paid")))
    .orderBy(desc(id))
    .limit(LISTED / 2);

  const having = (wanted: string) => totalOf(states.filter((group) => group.status === wanted));
  return {
    figures: {
      "Open invoices": totalOf(currencies),
      Paid: having("paid"),
      Drafts: having("draft"),
      Void: having("void"),
    },
    sections: [
      {
        title: "Totals in each currency",
        columns: ["Currency", "Outstanding#", "Received#", "Invoiced#", "Collected"],
        rows: currencies.map(({ currency, invoiced, paid }) => [
          currency,
          ...[invoiced - paid, paid, invoiced].map((sum) => money(sum, currency)),
          invoiced > 0 ? share(Number(paid), Number(invoiced)) : null,
        ]),
      },
      {
        title: "Open invoices, earliest due first",
        columns: ["Customer", "Outstanding#", "Total#", "Due"],
        rows: open.map((invoice) => [
          named(invoice),
          money(invoice.outstanding_cents, invoice.currency),
          money(invoice.total_cents, invoice.currency),
          invoice.due_date,
        ]),
        total: totalOf(currencies),
      },
      {
        title: "Paid invoices, newest first",
        columns: ["Customer", "Total#"],
        rows: paid.map((invoice) => [named(invoice), money(invoice.total_cents, invoice.currency)]),
        total: having("paid"),
      },
    ],
  };
}
