import { sql } from "drizzle-orm";
import { invoiceRows } from "../../generated/resources/finance.ts";

/** The list's own condition for `open`. It has no parameters, so a prepared statement can use the partial index. */
export const invoiceIsOpen = sql.raw(`(${invoiceRows.resource.filters.status?.cases?.open})`);
