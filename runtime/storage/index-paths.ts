// Postgres picks an index by averages over all workspaces, if it has statistics at all, and then may read a whole table
// to find a rare value. So a list tries each index that could serve it for a few rows, and then for four times as many,
// until one has found the page. It reads a small multiple of what the best of them would.
import { and, getTableName, is, SQL, type SQLWrapper, Subquery, sql } from "drizzle-orm";
import { type AnyPgColumn, getTableConfig, PgDialect, type PgTable } from "drizzle-orm/pg-core";
import { currentWorkspace, WORKSPACE_COLUMN } from "./workspace-table.ts";

/** Entries that stand together in one index. */
export interface IndexRange {
  where?: SQL;
  /** The index's columns after the workspace. `where` holds the first `pinned` of them to one value. */
  keys: string[];
  pinned?: number;
  /** That value is null. The planner then sees the index's order only if the column is sorted by too. */
  isNull?: boolean;
  /** A query. There is one such range for each of its rows, which `where` knows as `wanted`. */
  each?: SQL;
  /** For an index of another table, a query that joins its `keys` to the list's rows. */
  from?: SQL;
}

/** Ranges that together hold every row that a filter keeps. Or else SQL for those rows' ids, which is null if they are over `most`. */
export type IndexPath = IndexRange[] | ((most: SQL) => SQL);

/** A condition, and the ways to the rows that meet it. */
export interface Narrowing {
  where?: SQL;
  paths?: IndexPath[];
  /** The rows in the list's order. By default, an index of the table that has only that order. */
  inOrder?: IndexRange;
  /** In place of paths, a query for the `id` of each row that may be on the page. */
  among?: SQL;
}

interface Walk extends Narrowing {
  /** The names of the columns to sort by. */
  order: string[];
  descending?: boolean;
  /** Conditions on those columns, such as the cursor's. */
  bounds?: SQL;
  count: number;
  /** `where` may have an index that no path tells of, so with only one path the planner is left the choice. */
  mayHaveIndex?: boolean;
}

/** How many entries of a range each try may read. The last is more than any table has. */
const TRIES = Array.from({ length: 16 }, (_, step) => 128 * 4 ** step);
const LAST_TRY = Math.max(...TRIES);

const joined = (parts: SQLWrapper[], separator = ", ") => sql.join(parts, sql.raw(separator));
const named = (names: string[]) => joined(names.map((name) => sql.identifier(name)));
const isInWorkspace = sql`workspace_id = ${currentWorkspace}`;

/** Drizzle's `and` adds no brackets, so an `or` written in raw SQL would swallow its neighbours. */
export const allOf = (...conditions: (SQL | undefined)[]) =>
  and(...conditions.map((condition) => condition && sql`(${condition})`));

/** With a limit that it cannot see, the planner follows an index's order, and does not sort what it takes for few rows. */
export const unseenLimit = (count: number) => sql.raw(`(select ${count})`) as never;

/** A column that the planner takes for many rows. If it expected only one row, no limit would keep it from sorting. */
const AS_IF_MANY = sql.raw("generate_series(1, (select 1)) as _once");

/** What to select from, and on what condition, for the first `count` rows. The caller sorts them, under an `unseenLimit`. */
export function firstRows(table: PgTable, walk: Walk): { from: PgTable | Subquery; where: SQL | undefined } {
  const { order, descending, bounds, paths = [], inOrder = { keys: order }, count } = walk;
  const where = allOf(isInWorkspace, walk.where, bounds);
  const from = (rows: SQL) => ({ from: new Subquery(rows, {}, getTableName(table)), where });
  if (walk.among) return from(rowsNamedBy(table, walk.among));
  const sortedBy = (keys: string[]) =>
    sql`order by ${joined(keys.map((key) => sql`${sql.identifier(key)} ${sql.raw(descending ? "desc" : "asc")}`))}`;
  const isInOrder = ({ keys, pinned = 0 }: IndexRange) =>
    keys.some((_, skipped) => skipped <= pinned && keys.slice(skipped).every((key, at) => key === order[at]));
  const isOneWalk = (path: IndexPath) =>
    Array.isArray(path) && path.length === 1 && path.every((range) => !range.each && isInOrder(range));
  // Those in order go first, since a common value fills the page at once. A look-up cannot stop early, and goes last.
  const walks = paths.filter(isOneWalk);
  const all = [
    ...(walks.length > 0 ? walks : [[inOrder]]),
    ...paths.filter((path) => Array.isArray(path) && !isOneWalk(path)),
    ...paths.filter((path) => !Array.isArray(path)),
  ];
  const [only] = all[0] as [IndexRange];
  if (all.length === 1 && !only.from && !only.each && !only.isNull) {
    if (walk.mayHaveIndex) return { from: table, where: allOf(where, only.where) };
    return from(sql`select *, ${AS_IF_MANY} from ${table} where ${allOf(isInWorkspace, only.where, bounds)}
      ${sortedBy(order)} limit ${unseenLimit(LAST_TRY)}`);
  }

  /** The ids of the range's rows that the list keeps, and a null if this try ended before the range did. */
  function idsIn(range: IndexRange): SQL {
    // An index may have only the first columns of the list's order.
    const rest = isInOrder(range) ? order : range.keys.slice(range.pinned);
    const keys = range.isNull ? [...range.keys.slice(0, range.pinned), ...rest] : rest;
    const sorted = keys.length > 0 ? sortedBy(keys) : sql``;
    const tried = sql`select *, ${AS_IF_MANY}, row_number() over (${sorted} rows unbounded preceding) as _place
      from ${range.from ? sql`(${range.from}) as ${table}` : table}
      where ${allOf(isInWorkspace, range.where, isInOrder(range) ? bounds : undefined)} ${sorted} limit _most`;
    const ids = sql`select case when _place < _most then id end as _id from (${tried}) as ${table}
      where _place = _most or (${where}) ${isInOrder(range) ? sql`${sorted} limit ${unseenLimit(count)}` : sql``}`;
    return range.each
      ? sql`(select found._id from (${range.each}) as wanted, lateral (${ids}) as found)`
      : sql`(${ids})`;
  }
  const tries = all.map((path) =>
    Array.isArray(path)
      ? sql`(select ids from (select array(${joined(path.map(idsIn), " union all ")}) as ids offset 0) as tried
          where array_position(ids, null) is null)`
      : path(sql`_most`),
  );
  const ids = sql`select ids from unnest(${sql.raw(`'{${TRIES}}'::bigint[]`)}) as tries(_most),
    lateral (select coalesce(${joined(tries)}) as ids offset 0) as tried
    where ids is not null limit 1`;
  return from(rowsNamedBy(table, sql`select distinct unnest((${ids})) as id`));
}

/** The table's rows whose `id` the query gives, each found by its primary key. They come in its order, with its `columns`. */
export function rowsNamedBy(table: PgTable, query: SQL, ...columns: string[]): SQL {
  const own = getTableConfig(table).columns.flatMap(({ name }) => (name === "id" ? [] : name));
  return sql`select ${joined(["id", ...columns].map((name) => sql`named.${sql.identifier(name)}`))}, stored.*
    from (${query}) as named, lateral (
      select ${named(own)} from ${table} where ${isInWorkspace} and id = named.id offset 0) as stored`;
}

/** The keys of a btree index that starts with this column, after the workspace, and has every row with a value in it. */
export const keysOf = ({ table, name }: AnyPgColumn) =>
  indexesOf(table).find(({ keys, needs = name }) => keys[0] === name && needs === name)?.keys;

/** Whether an index also finds the rows that have no value in the column. */
export const findsNulls = ({ table, name }: AnyPgColumn) =>
  indexesOf(table).some(({ keys, needs }) => keys[0] === name && !needs);

/** `needs` is the column without a value in which a row is left out. */
type Index = { keys: string[]; needs?: string };
const dialect = new PgDialect();
const known = new WeakMap<PgTable, Index[]>();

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

/** A value, or a list of them, of the column's type. The planner cannot see it either, so all calls share one plan. */
export function unseen(column: AnyPgColumn, value: SQLWrapper, isList = false): SQL {
  const typed = sql`(null::${column.table}).${sql.identifier(column.name)}`;
  return sql`(select coalesce(${value}, ${isList ? sql`array[${typed}]` : typed}))`;
}

/** The needless range makes the value look rare, so that the planner takes the column's index even if most rows have one value. */
export const pin = (column: SQLWrapper, value: SQLWrapper) =>
  sql`${column} = ${value} and ${column} between ${value} and ${value}`;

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

/** A path of these ranges, or none if one of them has no index. */
export const pathOf = (...ranges: (IndexRange | undefined)[]): IndexPath[] =>
  ranges.length === 0 || ranges.includes(undefined) ? [] : [ranges as IndexRange[]];

/**
 * For an index on several columns that have few values and no nulls, which thus serves a condition on any of them.
 * It skips from each combination of values to the next, and gives a range for each that meets the condition.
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
