import type { Handler } from "../../generated/handlers.ts";
import { paymentRows } from "./rows.ts";

export const handler: Handler<"finance_update_payment"> = async ({ payment_id, ...changes }, ctx) => ({
  payment: await paymentRows.update(ctx, payment_id, changes),
});
