import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";
import { LARGEST_BODY } from "../contract/envelope.ts";
import { isUuid } from "../contract/formats.ts";
import { ToolError } from "../errors/tool-error.ts";
import { quoted } from "../text/phrases.ts";
import { DatabaseError } from "./driver.ts";
import type { Values } from "./drizzle.ts";
import {
  givenColumns,
  placeholdersFor,
  type Reader,
  statement,
  statementVariants,
  type Writer,
} from "./statement.ts";
import { currentWorkspace, type WorkspaceTable } from "./workspace-table.ts";

/** A table's row as tools answer it: every column but the workspace's, and those whose key starts with `_`. */
export type Row<Table extends PgTable> = Omit<Table["$inferSelect"], "workspace_id" | `_${string}`>;
export type NewRow<Table extends PgTable> = Omit<Table["$inferInsert"], "workspace_id">;

export interface RowsOptions<Table extends PgTable, Merged> {
  /** What a row is called in messages, such as `client`. */
  noun: string;
  /** The message of the `STATE_CONFLICT` for each unique index or check, by its name. */
  conflicts?: Record<string, (values: Partial<NewRow<Table>>) => string>;
  /** JSON columns that hold an object, which `update` changes key by key. */
  merged?: Merged[];
}

export type Changes<Table extends PgTable, Merged extends keyof NewRow<Table>> = Partial<
  Omit<NewRow<Table>, Merged> & { [Key in Merged]: Record<string, unknown> | null }
>;

export function visibleColumns(table: PgTable): Record<string, AnyPgColumn> {
  const { workspace_id: _, ...columns } = getTableColumns(table);
  return Object.fromEntries(Object.entries(columns).filter(([key]) => !key.startsWith("_")));
}

/** Without a name, a declaration file would spell out the whole table for every method. */
export interface Rows<Table extends WorkspaceTable, Merged extends keyof NewRow<Table> & string = never> {
  find(context: Reader, id: string): Promise<Row<Table> | undefined>;
  /** The row, or `NOT_FOUND`. */
  get(context: Reader, id: string): Promise<Row<Table>>;
  /** As `get`, and no other call can change the row until this one ends. */
  lock(context: Writer, id: string): Promise<Row<Table>>;
  /** Members that are undefined, or are no column, are skipped. */
  insert(context: Writer, values: NewRow<Table>): Promise<Row<Table>>;
  /**
   * Members that are undefined keep their value. With none given, the row is returned as it is.
   * In a `merged` column the keys that are given are set, or with null removed. Null in its place empties it.
   */
  update(context: Writer, id: string, changes: Changes<Table, Merged>): Promise<Row<Table>>;
  remove(context: Writer, id: string): Promise<Row<Table>>;
}

/** Prepared statements for one row at a time. An id that is no uuid, or is another workspace's, finds nothing. */
export function rowsOf<Table extends WorkspaceTable, Merged extends keyof NewRow<Table> & string = never>(
  table: Table,
  { noun, conflicts, merged = [] }: RowsOptions<Table, Merged>,
): Rows<Table, Merged> {
  const source: WorkspaceTable = table;
  const columns = visibleColumns(source);
  const hasId = hasIdIn(source);
  const select = statement((db) => db.select(columns).from(source).where(hasId));
  const selectLocked = statement((db) => db.select(columns).from(source).where(hasId).for("no key update"));
  const remove = statement((db) => db.delete(source).where(hasId).returning(columns));
  const variant = statementVariants<unknown[]>();

  const find = async (run: (values: Values) => Promise<unknown[]>, id: string) =>
    (isUuid(id) ? await run({ id }) : [])[0] as Row<Table> | undefined;
  const get = async (run: (values: Values) => Promise<unknown[]>, id: string) => {
    const row = await find(run, id);
    if (row) return row;
    throw new ToolError("NOT_FOUND", `This workspace has no ${noun} with the id ${quoted(id)}.`);
  };

  const explainConflict = (values: Partial<NewRow<Table>>) => (error: unknown) => {
    const explain = error instanceof DatabaseError ? conflicts?.[error.constraint ?? ""] : undefined;
    throw explain ? new ToolError("STATE_CONFLICT", explain(values)) : error;
  };

  return {
    find: (context, id) => find((values) => select(context, values), id),
    get: (context, id) => get((values) => select(context, values), id),
    lock: (context, id) => get((values) => selectLocked(context, values), id),

    async insert(context, values) {
      const keys = givenColumns(source, values);
      const insert = variant(`insert ${keys}`, (db) =>
        db.insert(source).values(placeholdersFor(source, keys)).returning(columns),
      );
      return (await insert(context, values).catch(explainConflict(values)))[0] as Row<Table>;
    },

    async update(context, id, changes) {
      const keys = givenColumns(source, changes).filter((key) => key !== "id");
      if (keys.length === 0) return get((values) => select(context, values), id);
      const update = variant(`update ${keys}`, (db) =>
        db
          .update(source)
          .set(assignmentsOf(source, keys, merged))
          .where(hasId)
          .returning(columns),
      );
      const explain = explainConflict(changes as Partial<NewRow<Table>>);
      const row = await get((values) => update(context, { ...changes, ...values }).catch(explain), id);
      for (const key of merged) if (keys.includes(key)) assertWithinSize(key, (row as Values)[key]);
      return row;
    },

    remove: (context, id) => get((values) => remove(context, values), id),
  };
}

export const hasIdIn = (table: WorkspaceTable) =>
  and(eq(table.workspace_id, currentWorkspace), eq(table.id, sql.placeholder("id")));

/** What an update of these columns sets, each from the placeholder of its name. */
export function assignmentsOf(table: WorkspaceTable, keys: string[], merged: string[]): Record<string, SQL> {
  const assigned = placeholdersFor(table, keys);
  for (const key of merged)
    if (assigned[key]) assigned[key] = mergedInto(getTableColumns(table)[key], assigned[key]);
  return { updated_at: nextUpdateTime(table), ...assigned };
}

export type Timed = PgTable & { updated_at: AnyPgColumn };

/** The new time is strictly later than the old, so that two changes in one millisecond can be told apart. */
export const nextUpdateTime = ({ updated_at }: Timed) =>
  sql`greatest(now(), ${updated_at} + interval '1 millisecond')`;

/** Done in the statement itself, so that callers who change different keys at once all keep theirs. */
export function mergedInto(column: AnyPgColumn | undefined, patch: SQL): SQL {
  const removed = sql`array(select key from jsonb_each(patch) where value = 'null')`;
  return sql`(select coalesce((coalesce(${column}, '{}') || patch) - ${removed}, '{}') from (select ${patch}::jsonb as patch) as given)`;
}

/** Without a bound, a caller could grow a row until no answer could hold it. */
export function assertWithinSize(key: string, value: unknown): void {
  if (Buffer.byteLength(JSON.stringify(value) ?? "") > LARGEST_BODY)
    throw new ToolError("PAYLOAD_TOO_LARGE", `${key} would grow past 4 MiB. Remove some of its keys first.`);
}
