import { and, asc, desc, eq, getTableName, type SQL, sql } from "drizzle-orm";
import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";
import { PAGE_SIZE } from "../contract/definitions.ts";
import { isDate, isDateTime, isUuid } from "../contract/formats.ts";
import type { Values, WriteDb } from "./drizzle.ts";
import type { Condition, Filter } from "./filters.ts";
import { decodeCursor, encodeCursor, Page, type Position } from "./page.ts";
import { withinBudget } from "./page-budget.ts";
import { type Row, visibleColumns } from "./rows.ts";
import { type Reader, statement, statementVariants } from "./statement.ts";
import { currentWorkspace } from "./workspace-table.ts";

type Listable = PgTable & Record<"workspace_id" | "id", AnyPgColumn>;

export interface ListOptions<Filters, ByHand> {
  /** By input field. A field that is absent filters nothing. */
  filters?: Filters;
  /** The input fields that are no filters, or that the handler applies by itself. */
  byHand?: ByHand[];
  /** A condition on every row. */
  where?: SQL;
  /** Columns to sort by, before `id`. None may be nullable. Index them, after `workspace_id`. */
  orderBy?: AnyPgColumn[];
  descending?: boolean;
}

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

/** The column types that a list can be ordered by, each with a test for a value from a cursor. */
const SORT_KEYS: Partial<Record<string, (value: unknown) => boolean>> = {
  uuid: isUuid,
  smallint: isIntegerOf(16),
  integer: isIntegerOf(32),
  bigint: isIntegerOf(64),
  text: (value) => typeof value === "string" && !value.includes("\0"),
  date: (value) => typeof value === "string" && isDate(value),
  "timestamp(3) with time zone": (value) => typeof value === "string" && isDateTime(value),
};

/** A filtered list that pages by key, so rows that come or go meanwhile shift no other row. */
export function pagesOf<
  Table extends Listable,
  Filters extends Record<string, Filter> = Record<never, never>,
  ByHand extends string = never,
>(table: Table, { filters, where, orderBy = [], descending }: ListOptions<Filters, ByHand> = {}) {
  const source: Listable = table;
  const columns = visibleColumns(source);
  const order = [...orderBy, source.id];
  const sorting = order.map(descending ? desc : asc);
  const keys = order.map((column) => sortKeyOf(column, columns));
  const listName = `${getTableName(source)} ${keys.map(({ name }) => name)}`;
  const namedFilters = Object.entries<Filter>(filters ?? {});
  const variant = statementVariants<Values[]>();

  const isPosition = (values: unknown[]) =>
    values.length === keys.length && keys.every(({ fits }, i) => fits(values[i]));
  const afterCursor = sql`(${sql.join(order, sql`, `)}) ${sql.raw(descending ? "<" : ">")} (${sql.join(
    keys.map((_, index) => sql.placeholder(`cursor ${index}`)),
    sql`, `,
  )})`;
  const build = (
    db: WriteDb,
    conditions: [string, Condition][],
    isContinued: boolean,
    limit: number,
    only?: SQL,
  ) =>
    db
      .select(withinBudget(columns, sorting))
      .from(source)
      .where(
        and(
          eq(source.workspace_id, currentWorkspace),
          ...[
            where,
            only,
            ...conditions.map(([name, condition]) => condition.where(sql.placeholder(name))),
          ].map(grouped),
          isContinued ? afterCursor : undefined,
        ),
      )
      .orderBy(...sorting)
      // Written into the text, since Postgres plans a statement anew each time if its limit is a parameter.
      // One row more than asked for tells whether another page follows.
      .limit(sql.raw(String(limit + 1)) as never);

  /**
   * `narrow` is a condition that depends on the caller, such as their access, or a function that works one out from the
   * cursor's position, which is empty on the first page. The SQL is then built for each call.
   */
  return async <Input extends ListInput<Filters>>(
    context: Reader,
    input: Input & NoInfer<AllApplied<Exclude<keyof Input, keyof ListInput<Filters> | ByHand>>>,
    narrow?: SQL | ((after: Position) => Promise<SQL>),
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

    const shape = `${conditions.map(([name, { variant = "" }]) => `${name} ${variant}`)} ${position.length} ${limit}`;
    const select = (db: WriteDb) => build(db, conditions, cursor !== undefined, limit, only);
    const found = (await (only ? statement(select) : variant(shape, select))(context, values)) as Values[];
    const cursorAfter = (index: number) =>
      encodeCursor(listName, keys.map(({ name }) => found[index]?.[name]) as Position);
    const rows = found.filter(({ id }, index) => index < limit && id !== null);
    return new Page(rows as Row<Table>[], found.length > rows.length, cursorAfter);
  };
}

/** Drizzle's `and` adds no brackets, so an `or` written in raw SQL would swallow its neighbours. */
function grouped(condition: SQL | undefined): SQL | undefined {
  return condition && sql`(${condition})`;
}

function sortKeyOf(column: AnyPgColumn, columns: Record<string, AnyPgColumn>) {
  const name = Object.keys(columns).find((key) => columns[key] === column);
  const fits = SORT_KEYS[column.getSQLType()];
  if (name && fits && column.notNull) return { name, fits };
  const types = Object.keys(SORT_KEYS).join(", ");
  throw new Error(
    `A list cannot be ordered by ${column.name}. Use the table's own not-null columns of type ${types}.`,
  );
}
