import type { Handler } from "../../generated/handlers.ts";
import { invoiceRows } from "../../generated/resources/finance.ts";

export const handler: Handler<"finance_create_invoice"> = async (input, ctx) => {
  const paid_cents = input.status === "paid" ? input.total_cents : 0;
  return { invoice: await invoiceRows.insert(ctx, { ...input, paid_cents }) };
};
