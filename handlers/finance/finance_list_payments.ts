import { equals, pagesOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { payments } from "./tables.ts";

const listPayments = pagesOf(payments, {
  filters: { invoice_id: equals(payments.invoice_id), status: equals(payments.status) },
  descending: true,
});

export const handler: Handler<"finance_list_payments"> = async (input, ctx) => ({
  payments: await listPayments(ctx, input),
});
