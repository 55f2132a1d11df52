import { and, eq, gte, lt, type SQL, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { isUuid } from "../contract/formats.ts";
import { cards } from "../core/cards/tables.ts";
import type { ReadDb } from "../storage/drizzle.ts";
import { currentWorkspace } from "../storage/workspace-table.ts";
import { changes, type Selection } from "./tables.ts";

export type Authors = Omit<Selection, "tables" | "through"> & { member_id?: string };

/** A condition that holds if no id is given. Text that is no uuid matches nothing. */
export function isAmong(column: AnyPgColumn, given: string | string[] | undefined): SQL | undefined {
  if (given === undefined) return undefined;
  const [id, ...others] = [given].flat().filter(isUuid);
  if (id === undefined) return sql`false`;
  // Only with a single value can Postgres read the rows from the index in their order.
  return others.length === 0 ? eq(column, id) : sql`${column} = any(${sql.param([id, ...others])}::uuid[])`;
}

export function isWithin(column: AnyPgColumn, { since, until }: Authors): SQL | undefined {
  return and(
    since === undefined ? undefined : gte(column, since),
    until === undefined ? undefined : lt(column, until),
  );
}

/** A condition on `changes`. */
export function isMadeBy(authors: Authors): SQL {
  return and(
    eq(changes.workspace_id, currentWorkspace),
    isAmong(changes.receipt_id, authors.receipt_ids),
    isAmong(changes.run_id, authors.run_ids),
    ...(["key_id", "member_id", "import_id", "undo_id"] as const).map((name) =>
      isAmong(changes[name], authors[name]),
    ),
    isWithin(changes.at, authors),
  ) as SQL;
}

/** A call that waited on a card has two receipts. Its caller has seen the first, and its changes bear the second. */
export async function withExecutions(db: ReadDb, receiptIds: string[]): Promise<string[]> {
  const executed = await db
    .select({ id: cards.executed_receipt_id })
    .from(cards)
    .where(and(eq(cards.workspace_id, currentWorkspace), isAmong(cards.receipt_id, receiptIds)));
  return [...receiptIds, ...executed.flatMap(({ id }) => id ?? [])];
}
