import { type SQLWrapper, sql } from "drizzle-orm";

/** A sum of amounts can pass 2^53, so it stays exact. Group by the currency. */
export const exactSum = (amount: SQLWrapper) => sql`coalesce(sum(${amount}), 0)::text`.mapWith(BigInt);
