// Finds a page's rows without leaving the choice of index to Postgres. Its statistics are averages over all workspaces, so
// it may read a whole table to find a rare value. Here one statement tries each index that could serve the page for 128
// entries, then each for four times as many, and so on, until one has found the page. That reads a small multiple of
// what the best index would. Every row is checked against the whole condition, whichever index led to it.
import { getTableName, type SQL, Subquery, sql } from "drizzle-orm";
import { getTableConfig, type PgTable } from "drizzle-orm/pg-core";
import { allOf, type IndexPath, type IndexRange, isInWorkspace, joined, named } from "./index-paths.ts";
import { AS_IF_MANY, unseenLimit } from "./planner-hints.ts";

/** A condition, and the indexes that lead to the rows that meet it. */
export interface Narrowing {
  where?: SQL;
  paths?: IndexPath[];
  /** A range that holds all of the list's rows in the list's order. By default it is an index on the order's columns. */
  inOrder?: IndexRange;
  /** For a caller that has found the page's rows itself, a query for their `id`s. No path is tried then. */
  among?: SQL;
}

interface Walk extends Narrowing {
  /** The names of the columns to sort by. */
  order: string[];
  descending?: boolean;
  /** Conditions on those columns, such as the cursor's. */
  bounds?: SQL;
  count: number;
  /** `where` may be served by an index that no path names. If there are no paths to compare, the planner then chooses. */
  mayHaveIndex?: boolean;
}

/** How many entries of a range each try may read. The last is more than any table has. */
const TRIES = Array.from({ length: 16 }, (_, step) => 128 * 4 ** step);
const LAST_TRY = Math.max(...TRIES);

/**
 * The `from` and `where` of a query that includes the list's first `count` rows, and maybe others. The caller sorts them,
 * and cuts them with an `unseenLimit`.
 */
export function firstRows(table: PgTable, walk: Walk): { from: PgTable | Subquery; where: SQL | undefined } {
  const { order, descending, bounds, paths = [], inOrder = { keys: order }, count } = walk;
  const where = allOf(isInWorkspace, walk.where, bounds);
  const from = (rows: SQL) => ({ from: new Subquery(rows, {}, getTableName(table)), where });
  if (walk.among) return from(rowsNamedBy(table, walk.among));
  const sortedBy = (keys: string[]) =>
    sql`order by ${joined(keys.map((key) => sql`${sql.identifier(key)} ${sql.raw(descending ? "desc" : "asc")}`))}`;
  /** Whether the index's columns, after some or all of the pinned ones, begin the list's order. */
  const isInOrder = ({ keys, pinned = 0 }: IndexRange) =>
    keys.some((_, skipped) => skipped <= pinned && keys.slice(skipped).every((key, at) => key === order[at]));
  const isOneWalk = (path: IndexPath) =>
    Array.isArray(path) && path.length === 1 && path.every((range) => !range.each && isInOrder(range));
  // A path in the list's order goes first, since it can stop as soon as the page is full. It never reads more than
  // `inOrder` would, and so replaces it. A look-up has to find all of its matches, and goes last.
  const walks = paths.filter(isOneWalk);
  const all = [
    ...(walks.length > 0 ? walks : [[inOrder]]),
    ...paths.filter((path) => Array.isArray(path) && !isOneWalk(path)),
    ...paths.filter((path) => !Array.isArray(path)),
  ];
  const [only] = all[0] as [IndexRange];
  // With a single range there is nothing to compare, so it is read without tries.
  if (all.length === 1 && !only.from && !only.each && !only.isNull) {
    if (walk.mayHaveIndex) return { from: table, where: allOf(where, only.where) };
    return from(sql`select *, ${AS_IF_MANY} from ${table} where ${allOf(isInWorkspace, only.where, bounds)}
      ${sortedBy(order)} limit ${unseenLimit(LAST_TRY)}`);
  }

  /**
   * One try of a range, which reads at most `_most` entries. It gives the ids of the rows that the list keeps. The entry at
   * the limit gives a null, to say that the try fell short. A range in the list's order may fill the page before that.
   */
  function idsIn(range: IndexRange): SQL {
    // The index may have only the first columns of the list's order, so ties are sorted by the others.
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
  // Each of these is an array of ids, or null if the try fell short.
  const tries = all.map((path) =>
    Array.isArray(path)
      ? sql`(select ids from (select array(${joined(path.map(idsIn), " union all ")}) as ids offset 0) as tried
          where array_position(ids, null) is null)`
      : path(sql`_most`),
  );
  // `coalesce` stops at the first path that succeeds, and `limit 1` at the first such round. `offset 0` keeps Postgres from
  // merging a subquery into its parent, which would run it once for each mention of `ids`.
  const ids = sql`select ids from unnest(${sql.raw(`'{${TRIES}}'::bigint[]`)}) as tries(_most),
    lateral (select coalesce(${joined(tries)}) as ids offset 0) as tried
    where ids is not null limit 1`;
  return from(rowsNamedBy(table, sql`select distinct unnest((${ids})) as id`));
}

/** Looks up each `id` that the query gives by the table's primary key. The rows keep the query's order, and gain its `columns`. */
export function rowsNamedBy(table: PgTable, query: SQL, ...columns: string[]): SQL {
  const own = getTableConfig(table).columns.flatMap(({ name }) => (name === "id" ? [] : name));
  return sql`select ${joined(["id", ...columns].map((name) => sql`named.${sql.identifier(name)}`))}, stored.*
    from (${query}) as named, lateral (
      select ${named(own)} from ${table} where ${isInWorkspace} and id = named.id offset 0) as stored`;
}
