// The rules that invoices and payments must still keep after an undo.
import { and, eq, sql } from "drizzle-orm";
import { historyOf, type JobTransaction, ToolError } from "svc";
import { invoiceRows, invoices, payments } from "../../generated/resources/finance.ts";
import type { Invoice } from "../../generated/types.ts";

const conflict = (message: string) => new ToolError("STATE_CONFLICT", message);

/** What a customer who was mailed an invoice relies on. */
const MAILED = ["invoice_number", "status", "currency", "total_cents", "issue_date", "due_date"] as const;

const invoiceHistory = historyOf(invoices, {
  // Other payments may have come and gone since, so a payment's amount is taken off whatever is paid now.
  revert(reversal) {
    const { before, after, current, linked } = reversal;
    const isOfPayment = linked.some(({ resource }) => resource === "finance.payment");
    if (isOfPayment && current && before.paid_cents !== undefined && after.paid_cents !== undefined) {
      if (current.status === "void" || current.status === "draft")
        throw conflict(
          `The invoice is ${current.status === "void" ? "void" : "a draft"} now, and takes no payment.`,
        );
      const paid = current.paid_cents - after.paid_cents + before.paid_cents;
      if (paid > current.total_cents) throw conflict("The invoice would be overpaid.");
      reversal.set("paid_cents", paid);
      reversal.set("status", paid === current.total_cents ? "paid" : "sent");
      if (reversal.conflicts.includes("first_settled_at")) reversal.skip("first_settled_at");
    } else if (reversal.action === "updated" && Object.keys(before).length > reversal.conflicts.length) {
      if (current?.status === "void" && (!("status" in before) || reversal.conflicts.includes("status")))
        throw conflict("The invoice is void now, and cannot change.");
      if (MAILED.some((field) => field in before) && reversal.isChangedSince("last_sent_at"))
        throw conflict("The invoice has been mailed like this since.");
    }
    return reversal.apply();
  },
  async check({ record, previous }, transaction) {
    const terms = ["status", "currency", "total_cents", "paid_cents"] as const;
    if (!record || terms.every((field) => record[field] === previous?.[field])) return;
    const received = await checkTerms(transaction, record);
    if (received > 0 && record.total_cents !== previous?.total_cents)
      throw conflict("The invoice has a payment now, so its total cannot change.");
  },
});

const paymentHistory = historyOf(payments, {
  async check({ record, previous }, transaction) {
    if (record?.status === previous?.status) return;
    const invoice = await invoiceRows.find(transaction, (record ?? previous)?.invoice_id as string);
    if (invoice) await checkTerms(transaction, invoice);
  },
});

/** It gives the sum of the invoice's payments. What an import or paid history added to that has no payment. */
async function checkTerms({ db }: JobTransaction, invoice: Invoice): Promise<number> {
  const { id, status, currency, total_cents, paid_cents } = invoice;
  const sums = await db
    .select({ currency: payments.currency, cents: sql<number>`sum(${payments.amount_cents})::bigint` })
    .from(payments)
    .where(and(eq(payments.invoice_id, id), eq(payments.status, "recorded")))
    .groupBy(payments.currency);
  const received = sums.reduce((sum, { cents }) => sum + cents, 0);
  const fitsStatus = {
    draft: paid_cents === 0,
    sent: paid_cents === 0 || paid_cents < total_cents,
    paid: paid_cents === total_cents,
    void: received === 0,
  };
  if (!fitsStatus[status] || received > paid_cents || sums.some((sum) => sum.currency !== currency))
    throw conflict("The invoice's status, currency or amounts would no longer agree with what is paid.");
  return received;
}

export const histories = [invoiceHistory, paymentHistory];
