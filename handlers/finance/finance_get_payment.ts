import type { Handler } from "../../generated/handlers.ts";
import { paymentRows } from "./rows.ts";

export const handler: Handler<"finance_get_payment"> = async ({ payment_id }, ctx) => ({
  payment: await paymentRows.get(ctx, payment_id),
});
