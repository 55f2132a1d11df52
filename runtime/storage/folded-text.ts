// The SQL functions that are used here are in migrations/0006_folded_text.sql.
import { type SQL, sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  type PgColumnBuilderBase,
  type PgTableExtraConfigValue,
  text,
} from "drizzle-orm/pg-core";
import { type Filter, searching } from "./filters.ts";

/** Folded text has no capital letter, so no search can match across this one. */
const FIELD_SEPARATOR = "X";

/** Texts that agree in this many characters sort as equal. A cursor carries the key, and a btree entry holds 2,704 bytes. */
const SORT_KEY_LENGTH = 100;

const quoted = (column: string) => `"${column.replaceAll('"', '""')}"`;

/** The hidden columns of a table whose text `columns` are searched. */
export function searchColumns(columns: string[]): Record<string, PgColumnBuilderBase> {
  const folded = columns.map((column) => `svc_fold(coalesce(${quoted(column)}, ''))`);
  return { _search: text().generatedAlwaysAs(sql.raw(folded.join(` || '${FIELD_SEPARATOR}' || `))) };
}

export function searchIndexes(_name: string, _table: Record<string, AnyPgColumn>): PgTableExtraConfigValue[] {
  return [];
}

/** One of the searched columns holds the text, whatever its case, accents, outer spaces and kind of apostrophe. */
export function searches(table: object): Filter<string> {
  const { _search } = table as Record<string, AnyPgColumn>;
  // The subquery has the text folded once, not for each row.
  return searching(
    (wanted) => sql`strpos(${_search}, (select btrim(svc_fold(${wanted}), E' \\t\\n\\r'))) > 0`,
  );
}

/** What a text column is ordered by, without case or accents. */
export function sortKeyOf(column: string): SQL {
  const start = `left(ltrim(${quoted(column)}), ${2 * SORT_KEY_LENGTH})`;
  return sql.raw(`left(btrim(svc_fold(${start})), ${SORT_KEY_LENGTH})`);
}

/** What a unique index compares, so that case, outer white space and Unicode normal form make no difference. */
export function uniqueKeyOf(column: string): SQL {
  return sql.raw(`svc_unique_key(${quoted(column)})`);
}
