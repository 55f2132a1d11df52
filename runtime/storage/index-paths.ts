// How a filter says which parts of which indexes hold the rows that it keeps. first-rows.ts reads them.
import { and, is, SQL, type SQLWrapper, sql } from "drizzle-orm";
import { type AnyPgColumn, getTableConfig, PgDialect, type PgTable } from "drizzle-orm/pg-core";
import { AS_IF_MANY, pin, unseen } from "./planner-hints.ts";
import { currentWorkspace, WORKSPACE_COLUMN } from "./workspace-table.ts";

/** Consecutive entries of one btree index, such as those of `(workspace_id, status, id)` whose status is `void`. */
export interface IndexRange {
  /** The condition that picks the entries. */
  where?: SQL;
  /** The index's columns after `workspace_id`. */
  keys: string[];
  /** How many of the first `keys` have a single value under `where`. The entries are in the order of the other keys. */
  pinned?: number;
  /** The pinned value is null. The planner then uses the index's order only if the query sorts by that column too. */
  isNull?: boolean;
  /** A query that repeats the range once for each of its rows. `where` refers to that row as `wanted`. */
  each?: SQL;
  /** If the index is on another table, a query that gives the list's rows together with the columns in `keys`. */
  from?: SQL;
}

/**
 * One way to find every row that a filter keeps. It may find other rows too, but a row that it misses is missing from the
 * list. It is either some ranges, or a look-up: SQL for an array of ids, which is null if they are too many for `most`.
 */
export type IndexPath = IndexRange[] | ((most: SQL) => SQL);

export const joined = (parts: SQLWrapper[], separator = ", ") => sql.join(parts, sql.raw(separator));
export const named = (names: string[]) => joined(names.map((name) => sql.identifier(name)));
export const isInWorkspace = sql`workspace_id = ${currentWorkspace}`;

/** Drizzle's `and` adds no brackets, so an `or` written in raw SQL would swallow its neighbours. */
export const allOf = (...conditions: (SQL | undefined)[]) =>
  and(...conditions.map((condition) => condition && sql`(${condition})`));

/** The keys of a btree index that starts with this column, after the workspace, and has every row with a value in it. */
export const keysOf = ({ table, name }: AnyPgColumn) =>
  indexesOf(table).find(({ keys, needs = name }) => keys[0] === name && needs === name)?.keys;

/** Whether an index also finds the rows that have no value in the column. */
export const findsNulls = ({ table, name }: AnyPgColumn) =>
  indexesOf(table).some(({ keys, needs }) => keys[0] === name && !needs);

/** `needs` is set for a partial index of the form `where <needs> is not null`. */
type Index = { keys: string[]; needs?: string };
const dialect = new PgDialect();
const known = new WeakMap<PgTable, Index[]>();

/** The table's btree indexes on plain columns that start with `workspace_id`. */
function indexesOf(table: PgTable): Index[] {
  const found = known.get(table);
  if (found) return found;
  const { primaryKeys, indexes } = getTableConfig(table);
  const all: Index[] = primaryKeys.map(({ columns }) => ({ keys: columns.map(({ name }) => name) }));
  for (const { method, columns, where } of indexes.map(({ config }) => config)) {
    const [, needs] = (where && /^(\w+) is not null$/.exec(dialect.sqlToQuery(where).sql)) ?? [];
    if (method !== "btree" || (where && !needs) || columns.some((column) => is(column, SQL))) continue;
    all.push({ keys: columns.map((column) => (column as AnyPgColumn).name), needs });
  }
  const own = all.flatMap(({ keys: [first, ...keys], needs }) =>
    first === WORKSPACE_COLUMN ? { keys, needs } : [],
  );
  known.set(table, own);
  return own;
}

/** The rows with this value, or with any of those that a query gives. Undefined if the column has no index. */
export function rangeOfValue(
  column: AnyPgColumn,
  value: SQLWrapper | { anyOf: SQL },
): IndexRange | undefined {
  const keys = keysOf(column);
  if (!keys) return undefined;
  if (!("anyOf" in value)) return { keys, pinned: 1, where: pin(column, unseen(column, value)) };
  const each = sql`select value from (${value.anyOf}) as given(value)`;
  return { keys, pinned: 1, where: pin(column, sql`wanted.value`), each };
}

/** A path for each index whose first two or more columns all have one of these values, which are by column name. */
export function pathsOfValues(table: PgTable, values: Map<string, [AnyPgColumn, SQLWrapper]>): IndexPath[] {
  return indexesOf(table).flatMap(({ keys, needs }) => {
    const firstFree = keys.findIndex((key) => !values.has(key));
    const pinned = firstFree < 0 ? keys.length : firstFree;
    if (pinned < 2 || (needs && !values.has(needs))) return [];
    const given = keys.slice(0, pinned).map((key) => values.get(key) as [AnyPgColumn, SQLWrapper]);
    return [
      [{ keys, pinned, where: allOf(...given.map(([column, value]) => pin(column, unseen(column, value)))) }],
    ];
  });
}

/** A path of these ranges, or none if one of them has no index. */
export const pathOf = (...ranges: (IndexRange | undefined)[]): IndexPath[] =>
  ranges.length === 0 || ranges.includes(undefined) ? [] : [ranges as IndexRange[]];

/**
 * A skip scan, through which one index on these columns and `id` serves a condition on any of them. It jumps from each
 * combination of values to the next, and gives a range for each that meets the condition. The columns must have few
 * distinct values, and no nulls.
 */
export function rangeOfKinds(columns: [AnyPgColumn, ...AnyPgColumn[]], condition: SQL): IndexRange {
  const [{ table }] = columns;
  const names = columns.map(({ name }) => name);
  const of = (alias: string, name: string) => sql`${sql.identifier(alias)}.${sql.identifier(name)}`;
  const first = (after?: SQL) =>
    sql`(select ${named(names)}, ${AS_IF_MANY} from ${table} where ${allOf(isInWorkspace, after)} order by ${named(names)} limit 1)`;
  const next = first(sql`(${named(names)}) > (${joined(names.map((name) => of("kinds", name)))})`);
  return {
    keys: [...names, "id"],
    pinned: names.length,
    each: sql`with recursive kinds as (${first()} union all select next.* from kinds, lateral ${next} as next)
      select * from kinds as ${table} where ${condition}`,
    where: allOf(...columns.map((column) => pin(column, of("wanted", column.name)))),
  };
}
