import type { Handler } from "../../generated/handlers.ts";
import { paymentRows } from "../../generated/resources/finance.ts";

export const handler: Handler<"finance_summarize_payments"> = async (input, ctx) => ({
  groups: await paymentRows.summary(ctx, { ...input, status: input.status ?? "recorded" }),
});
