import type { Handler } from "../../generated/handlers.ts";
import { invoiceRows, paymentRows } from "../../generated/resources/finance.ts";

export const handler: Handler<"finance_void_payment"> = async ({ payment_id }, ctx) => {
  const { invoice_id, amount_cents, status } = await paymentRows.lock(ctx, payment_id);
  if (status === "void") throw ctx.error("STATE_CONFLICT", "This payment is void already.");
  const { paid_cents } = await invoiceRows.lock(ctx, invoice_id);
  return {
    invoice: await invoiceRows.update(ctx, invoice_id, {
      paid_cents: paid_cents - amount_cents,
      status: "sent",
    }),
    payment: await paymentRows.update(ctx, payment_id, { status: "void" }),
  };
};
