import {
  and,
  asc,
  desc,
  getTableColumns,
  getTableName,
  is,
  isNotNull,
  isNull,
  SQL,
  type SQLWrapper,
  sql,
} from "drizzle-orm";
import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";
import { PAGE_SIZE } from "../contract/definitions.ts";
import { isDate, isDateTime, isUuid } from "../contract/formats.ts";
import type { Values, WriteDb } from "./drizzle.ts";
import type { Condition, Filter } from "./filters.ts";
import { firstRows, type Narrowing } from "./first-rows.ts";
import { allOf, type IndexPath, keysOf, pathsOfValues } from "./index-paths.ts";
import { decodeCursor, encodeCursor, Page, type Position } from "./page.ts";
import { selectWithinBudget } from "./page-budget.ts";
import { unseenLimit } from "./planner-hints.ts";
import { type Row, visibleColumns } from "./rows.ts";
import { type Reader, statement, statementVariants } from "./statement.ts";

type Listable = PgTable & Record<"workspace_id" | "id", AnyPgColumn>;

export interface ListOptions<Filters, ByHand> {
  /** By input field. A field that is absent filters nothing. */
  filters?: Filters;
  /** The input fields that are no filters, or that the handler applies by itself. */
  byHand?: ByHand[];
  /** A condition on every row. */
  where?: SQL;
  /** Columns to sort by, before `id`. Only the first may be nullable, and its nulls come last. Index them, after `workspace_id`. */
  orderBy?: AnyPgColumn[];
  descending?: boolean;
  /** Keeps this list's cursors apart from those of another list of the same table and columns. */
  cursorTag?: string;
}

type Narrow = SQL | Narrowing;

export type ListInput<Filters> = { cursor?: string; limit?: number } & {
  [Name in keyof Filters]?: Filters[Name] extends Filter<infer Value> ? Value : never;
};

/** Demands a member that no input has, so that `tsc` names each field which the list would silently ignore. */
type AllApplied<Ignored> = {
  [Name in Ignored &
    string as `${Name} is ignored: give pagesOf a filter for it, or list it under byHand`]: never;
};

const isIntegerOf = (bits: number) => (value: unknown) =>
  Number.isSafeInteger(value) &&
  (value as number) >= -(2 ** (bits - 1)) &&
  (value as number) < 2 ** (bits - 1);

const isText = (value: unknown) => typeof value === "string" && !value.includes("\0");

/** The column types that a list can be ordered by, each with a test for a value from a cursor. */
const SORT_KEYS: Partial<Record<string, (value: unknown) => boolean>> = {
  uuid: isUuid,
  smallint: isIntegerOf(16),
  integer: isIntegerOf(32),
  bigint: isIntegerOf(64),
  "double precision": Number.isFinite,
  text: isText,
  'text collate "C"': isText,
  date: (value) => typeof value === "string" && isDate(value),
  "timestamp(3) with time zone": (value) => typeof value === "string" && isDateTime(value),
};

/** A filtered list that pages by key, so rows that come or go meanwhile shift no other row. */
export function pagesOf<
  Table extends Listable,
  Filters extends Record<string, Filter> = Record<never, never>,
  ByHand extends string = never,
>(table: Table, { filters, where, orderBy = [], descending, cursorTag }: ListOptions<Filters, ByHand> = {}) {
  const source: Listable = table;
  const order = [...orderBy, source.id];
  const sorting = order.map(descending ? desc : asc);
  const keys = order.map((column, index) => sortKeyOf(source, column, index === 0));
  const columns = {
    ...(visibleColumns(source) as { id: AnyPgColumn }),
    ...Object.fromEntries(keys.map((key) => [key.name, key.column])),
  };
  const listName = `${getTableName(source)} ${keys.map(({ name }) => name)}${cursorTag ? ` ${cursorTag}` : ""}`;
  const namedFilters = Object.entries<Filter>(filters ?? {});
  const variant = statementVariants<Values[]>();
  const [first = source.id] = order;

  const isPosition = (values: unknown[]) =>
    values.length === keys.length &&
    keys.every(({ fits, column }, i) => fits(values[i]) || (values[i] === null && !column.notNull));
  const afterCursor = (skipped: number) =>
    sql`(${sql.join(order.slice(skipped), sql`, `)}) ${sql.raw(descending ? "<" : ">")} (${sql.join(
      keys.map((_, index) => sql.placeholder(`cursor ${index}`)).slice(skipped),
      sql`, `,
    )})`;
  /** Rows with a value and rows without are read by separate queries, since one query could not follow the index. */
  const stretches = {
    start: first.notNull ? undefined : isNotNull(first),
    continued: afterCursor(0),
    nulls: isNull(first),
    continuedNulls: and(isNull(first), afterCursor(1)),
  };
  function build(
    db: WriteDb,
    conditions: [string, Condition][],
    only: Narrowing,
    stretch: SQL | undefined,
    limit: number,
  ) {
    const whereOf = (some: typeof conditions) =>
      allOf(...some.map(([name, condition]) => condition.where(sql.placeholder(name))));
    const rangeOf = (column: AnyPgColumn) =>
      whereOf(conditions.filter(([, { rangeOf }]) => rangeOf === column));
    const ranged = new Set(
      conditions.flatMap(([, { rangeOf = first }]) => (rangeOf === first ? [] : rangeOf)),
    );
    const pinned = new Map<string, [AnyPgColumn, SQLWrapper]>();
    for (const [name, { pins }] of conditions) if (pins) pinned.set(pins.name, [pins, sql.placeholder(name)]);
    const paths: IndexPath[] = [
      ...pathsOfValues(source, pinned),
      ...conditions.flatMap(([name, { paths }]) => paths?.(sql.placeholder(name)) ?? []),
      ...[...ranged]
        .filter((column) => keysOf(column))
        .map((column) => [{ keys: [column.name], where: rangeOf(column) }]),
      ...(only.paths ?? []),
    ];
    // One row more than asked for tells whether another page follows.
    const count = limit + 1;
    const rows = firstRows(source, {
      ...only,
      where: allOf(where, only.where, whereOf(conditions)),
      bounds: allOf(stretch, rangeOf(first)),
      order: order.map(({ name }) => name),
      descending,
      paths,
      count,
      mayHaveIndex: !only.paths,
    });
    return selectWithinBudget(db, { ...rows, columns, order: sorting, limit: unseenLimit(count) });
  }

  /**
   * `narrow` is a condition that depends on the caller, such as their access, or a function that works one out from the
   * cursor's position, which is empty on the first page. The SQL is then built for each call.
   */
  return async <Input extends ListInput<Filters>>(
    context: Reader,
    input: Input & NoInfer<AllApplied<Exclude<keyof Input, keyof ListInput<Filters> | ByHand>>>,
    narrow?: Narrow | ((after: Position) => Promise<Narrow>),
  ): Promise<Page<Row<Table>>> => {
    const limit = input.limit ?? PAGE_SIZE.default;
    if (!Number.isSafeInteger(limit) || limit < 1)
      throw new Error("A page's limit is a whole number from 1.");
    const values: Values = {};
    const conditions: [string, Condition][] = [];
    for (const [name, filter] of namedFilters) {
      const given = (input as Values)[name];
      if (given === undefined) continue;
      const condition = filter(given as never);
      conditions.push([name, condition]);
      values[name] = condition.value;
    }
    const { cursor } = input;
    const position = cursor === undefined ? [] : decodeCursor(listName, cursor, isPosition);
    for (const [index, value] of position.entries()) values[`cursor ${index}`] = value;
    const only = typeof narrow === "function" ? await narrow(position) : narrow;

    const shape = `${conditions.map(([name, { variant = "" }]) => `${name} ${variant}`)} ${limit}`;
    const narrowing = is(only, SQL) ? { where: only } : (only ?? {});
    const read = (stretch: keyof typeof stretches) => {
      const select = (db: WriteDb) => build(db, conditions, narrowing, stretches[stretch], limit);
      return (only ? statement(select) : variant(`${shape} ${stretch}`, select))(context, values) as Promise<
        Values[]
      >;
    };
    const isAmongNulls = position[0] === null;
    const found = await read(cursor === undefined ? "start" : isAmongNulls ? "continuedNulls" : "continued");
    const hasRoom = found.length <= limit && found.at(-1)?.id !== null;
    if (!first.notNull && !isAmongNulls && hasRoom) found.push(...(await read("nulls")));
    const cursorAfter = (index: number) =>
      encodeCursor(listName, keys.map(({ name }) => found[index]?.[name]) as Position);
    const rows = found.filter(({ id }, index) => index < limit && id !== null);
    return new Page(rows as Row<Table>[], found.length > rows.length, cursorAfter);
  };
}

function sortKeyOf(table: PgTable, column: AnyPgColumn, mayBeNull: boolean) {
  const [name] = Object.entries(getTableColumns(table)).find(([, own]) => own === column) ?? [];
  const fits = SORT_KEYS[column.getSQLType()];
  if (name && fits && (column.notNull || mayBeNull)) return { name, column, fits };
  const types = Object.keys(SORT_KEYS).join(", ");
  throw new Error(
    `A list cannot be ordered by ${column.name}. Use the table's own columns of type ${types}. Only the first may be nullable.`,
  );
}
