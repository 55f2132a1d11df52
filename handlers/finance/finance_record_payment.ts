import { money } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { invoiceRows, paymentRows } from "../../generated/resources/finance.ts";

const WHY_NOT_PAYABLE = {
  draft: "This invoice is a draft. Set its status to sent before recording a payment.",
  paid: "This invoice is paid in full already.",
  void: "This invoice is void, so it takes no payment.",
};

export const handler: Handler<"finance_record_payment"> = async (input, ctx) => {
  // Payments on one invoice take turns, so each sees what the last one left outstanding.
  const before = await invoiceRows.lock(ctx, input.invoice_id);
  if (before.status !== "sent") throw ctx.error("STATE_CONFLICT", WHY_NOT_PAYABLE[before.status]);
  if (input.amount_cents > before.outstanding_cents) {
    throw ctx.error(
      "STATE_CONFLICT",
      `amount_cents comes to ${money(input.amount_cents, before.currency)}, but only ${money(before.outstanding_cents, before.currency)} is outstanding. Record no more than that.`,
    );
  }

  const payment = await paymentRows.insert(ctx, { ...input, currency: before.currency });
  const settles = input.amount_cents === before.outstanding_cents;
  // A voided payment can reopen an invoice, and settling it again is no news.
  const isNews = settles && before.first_settled_at === null;
  const invoice = await invoiceRows.update(ctx, before.id, {
    paid_cents: before.paid_cents + input.amount_cents,
    status: settles ? "paid" : "sent",
    first_settled_at: isNews ? payment.created_at : before.first_settled_at,
  });
  if (isNews) {
    const { id, invoice_number, currency, total_cents, paid_cents } = invoice;
    ctx.emit("invoice.paid", { id, invoice_number, status: "paid", currency, total_cents, paid_cents });
  }
  return { invoice, payment };
};
