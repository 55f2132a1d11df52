import { and, eq, sql } from "drizzle-orm";
import { statement } from "svc";
import { currentWorkspace, type Reader } from "svc/internal";
import { invoices } from "../../generated/resources/finance.ts";
import type { Pulse } from "../../generated/types.ts";
import { invoiceIsOpen } from "./open-invoices.ts";

const selectCounts = statement((db) =>
  db
    .select({
      overdue: sql<number>`count(*) filter (where ${invoices.due_date} < current_date)`,
      due_within_7_days: sql<number>`count(*) filter (where ${invoices.due_date} >= current_date)`,
    })
    .from(invoices)
    .where(
      and(
        eq(invoices.workspace_id, currentWorkspace),
        invoiceIsOpen,
        sql`${invoices.due_date} <= current_date + 7`,
      ),
    ),
);

export async function invoicePulse(ctx: Reader): Promise<Pulse["invoices"]> {
  return (await selectCounts(ctx))[0];
}
