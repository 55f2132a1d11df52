// Search, order and unique keys that ignore how a text is spelt. Their SQL is in migrations/0006_folded_text.sql.
import { getTableName, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import {
  customType,
  index,
  type PgColumnBuilderBase,
  type PgTableExtraConfigValue,
  pgPolicy,
  text,
} from "drizzle-orm/pg-core";
import { along, type Filter, searching } from "./filters.ts";
import { quotedName } from "./quote.ts";
import { SEARCH_POLICY, type WorkspaceTable } from "./workspace-table.ts";

/** Folded text has no capital letter, so no search can match across this one. */
const FIELD_SEPARATOR = "X";

/** Texts that agree in this many characters sort as equal. A cursor carries the key, and a btree entry holds 2,704 bytes. */
const SORT_KEY_LENGTH = 100;

const TRIGRAMS = "svc_trigrams(workspace_id, _search)";

/** The hidden column of a table whose text `columns` are searched. */
export function searchColumns(columns: string[]): Record<string, PgColumnBuilderBase> {
  const folded = columns.map((column) => `svc_fold(coalesce(${quotedName(column)}, ''))`);
  return { _search: text().generatedAlwaysAs(sql.raw(folded.join(` || '${FIELD_SEPARATOR}' || `))) };
}

/**
 * A trigram index on that column, and the policy through which it is read. Under row-level security, a query's own `@>`
 * cannot use an index, since the operator is not leakproof. A policy's can, so `svc_search` hands it the text in settings.
 */
export function searchIndexes(name: string): PgTableExtraConfigValue[] {
  const holdsText = "strpos(_search, current_setting('svc.search_text')) > 0";
  // The planner expects this condition to hold for one row in 200, and would also read the workspace's entries in another
  // index to narrow that down. Stated three times, it looks rare enough by itself.
  const hasTrigrams = Array(3)
    .fill(`${TRIGRAMS} @> current_setting('svc.search_trigrams')::integer[]`)
    .join(" and ");
  return [
    // Each search reads all pending entries, and one write in many pays for merging them, so they are kept to 1 MB.
    index(name).using("gin", sql.raw(TRIGRAMS)).with({ gin_pending_list_limit: 1024 }),
    pgPolicy(SEARCH_POLICY, {
      as: "restrictive",
      for: "select",
      using: sql.raw(`not svc_is_searching() or (${holdsText} and ${hasTrigrams})`),
    }),
  ];
}

/** The subquery has the text folded once, not for each row. */
const folded = (wanted: SQLWrapper) => sql`(select btrim(svc_fold(${wanted}), E' \\t\\n\\r'))`;
const holds = (wanted: SQLWrapper) => sql`strpos(_search, ${folded(wanted)}) > 0`;

/** One of the searched columns holds the text, whatever its case, accents, outer spaces and kind of apostrophe. */
export function searches(table: WorkspaceTable): Filter<string> {
  const name = quotedName(getTableName(table));
  const plain = searching(holds);
  // Each try reads the index anew, which costs more than the rows that it finds, so a try may find eight times its usual number.
  const indexed = along(plain, (wanted) => [
    (most) => sql`svc_search(${name}::text::regclass, ${folded(wanted)}, least(${most} * 8, 1e9)::integer)`,
  ]);
  // A text without a trigram cannot use the index, so the list reads its rows once rather than in growing tries.
  return (text) =>
    Buffer.byteLength(text.trim()) < 3 ? { ...plain(text), variant: "short" } : indexed(text);
}

/** In code point order, whatever the database's locale. */
const sortableText = customType<{ data: string }>({ dataType: () => 'text collate "C"' });

/** The hidden column `name`, by which a list is ordered for the text `column`, without its case or accents. */
export function sortColumn(name: string, column: string) {
  const start = `left(ltrim(${quotedName(column)}), ${2 * SORT_KEY_LENGTH})`;
  return sortableText(name).generatedAlwaysAs(sql.raw(`left(btrim(svc_fold(${start})), ${SORT_KEY_LENGTH})`));
}

/** What a unique index compares, so that case, outer white space and Unicode normal form make no difference. */
export function uniqueKeyOf(column: string): SQL {
  return sql.raw(`svc_unique_key(${quotedName(column)})`);
}
