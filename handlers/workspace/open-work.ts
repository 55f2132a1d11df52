import { sql } from "drizzle-orm";
import { workItemRows } from "../../generated/resources/workspace.ts";

/** The list's own condition for `open`. It has no parameters, so a prepared statement can use the partial index. */
export const workItemIsOpen = sql.raw(`(${workItemRows.resource.filters.status?.cases?.open})`);
