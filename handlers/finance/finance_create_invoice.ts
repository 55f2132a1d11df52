import type { Handler } from "../../generated/handlers.ts";
import { checkClientLink } from "../crm/index.ts";
import { invoiceRows } from "./rows.ts";

export const handler: Handler<"finance_create_invoice"> = async (input, ctx) => {
  await checkClientLink(ctx, input.clientId);
  const paid_cents = input.status === "paid" ? input.total_cents : 0;
  return {
    invoice: await invoiceRows.insert(ctx, { ...input, currency: input.currency.toUpperCase(), paid_cents }),
  };
};
