import { and, eq } from "drizzle-orm";
import { money, refuseIfUpdated } from "svc";
import { listOf } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { invoiceRows, payments } from "../../generated/resources/finance.ts";
import type { Invoice } from "../../generated/types.ts";

/** What a payment was made against. */
const TERMS: (keyof Invoice)[] = ["total_cents", "currency", "status"];

export const handler: Handler<"finance_update_invoice"> = async (
  { invoice_id, expected_updated_at, ...given },
  ctx,
) => {
  const conflict = (message: string) => ctx.error("STATE_CONFLICT", message);
  const before = await invoiceRows.lock(ctx, invoice_id);
  refuseIfUpdated("invoice", before, expected_updated_at);
  const changes: Partial<Invoice> = { ...given, currency: given.currency?.toUpperCase() };
  // A value that is sent back as it was read changes nothing, so no rule refuses it.
  const changed = (Object.keys(given) as (keyof Invoice)[]).filter(
    (field) => changes[field] !== before[field],
  );
  if (changed.length === 0) return { invoice: before };

  if (before.status === "void") throw conflict("This invoice is void, and cannot change. Create a new one.");
  if (changes.status === "paid" && before.status !== "paid") {
    throw conflict("Only a payment makes its status paid. Enter it with finance_record_payment.");
  }
  const terms = changed.filter((field) => TERMS.includes(field));
  if (terms.length > 0 && (before.paid_cents > 0 || before.status === "paid")) {
    const isStanding = and(eq(payments.invoice_id, before.id), eq(payments.status, "recorded"));
    if ((await ctx.db.$count(payments, isStanding)) > 0) {
      throw conflict(
        `This invoice has payments, so its ${listOf(terms, "and")} cannot change. Void them first.`,
      );
    }
    // Paid history has no payment to void, so a mistake in it is corrected here.
    const { status = before.status, total_cents = before.total_cents } = changes;
    if (before.status === "paid") changes.paid_cents = status === "paid" ? total_cents : 0;
    else if (status === "draft" || terms.includes("currency") || total_cents <= before.paid_cents) {
      throw conflict(
        `${money(before.paid_cents, before.currency)} of this invoice was imported as paid, so it keeps its currency, its total stays above that, and it is no draft.`,
      );
    }
  }
  return { invoice: await invoiceRows.update(ctx, invoice_id, changes) };
};
