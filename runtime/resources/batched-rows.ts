import { getTableColumns, sql } from "drizzle-orm";
import { batched } from "../storage/batched.ts";
import { givenValue, insertEach, updateEach } from "../storage/bulk.ts";
import type { Values } from "../storage/drizzle.ts";
import { assertWithinSize, mergedInto, type Rows, visibleColumns } from "../storage/rows.ts";
import { givenColumns, statementVariants, type Writer } from "../storage/statement.ts";
import type { WorkspaceTable } from "../storage/workspace-table.ts";

export type RowWrites = Pick<Rows<WorkspaceTable>, "insert" | "update">;

/**
 * Makes an `insert` and an `update` for one transaction, in which concurrent writes of the same columns share a statement,
 * and so fail together. Each row must have its `id`, and one that is updated must be locked already.
 */
export function batchedRows(table: WorkspaceTable, merged: string[]): (context: Writer) => RowWrites {
  const columns = getTableColumns(table) as ReturnType<typeof visibleColumns>;
  // The driver reads a bigint past 2^53 as text, where a single write gives the nearest number.
  const returned = Object.entries(visibleColumns(table)).map(
    ([key, column]) =>
      sql`${column}${sql.raw(column.getSQLType() === "bigint" ? "::float8" : "")} as ${sql.identifier(key)}`,
  );
  const variant = statementVariants<Values[]>();

  function statementFor(isNew: boolean, keys: string[]) {
    const assigned = (key: string) =>
      !isNew && merged.includes(key) ? mergedInto(columns[key], givenValue(key)) : givenValue(key);
    const values = Object.fromEntries(keys.map((key) => [key, assigned(key)]));
    const write = (isNew ? insertEach : updateEach)(table, values, sql.placeholder("rows"));
    return sql`${write} returning ${sql.join(returned, sql`, `)}`;
  }

  /** A time is stored as its column spells it, exactly as in a single write. */
  function encoded(values: Values, keys: string[]): Values {
    const row: Values = { id: values.id };
    for (const key of keys) {
      const [value, column] = [values[key], columns[key]];
      row[key] = value === null || column?.getSQLType() === "jsonb" ? value : column?.mapToDriverValue(value);
    }
    return row;
  }

  return (context) => {
    const batches = new Map<string, (row: Values) => Promise<Values>>();

    function write(isNew: boolean, values: Values): Promise<Values> {
      const keys = givenColumns(table, values).filter((key) => isNew || key !== "id");
      const name = `${isNew} ${keys}`;
      const batch =
        batches.get(name) ??
        batched<Values, Values>(async (rows) => {
          const statement = variant(name, () => statementFor(isNew, keys));
          const written = await statement(context, { rows: JSON.stringify(rows) });
          const byId = new Map(written.map((row) => [row.id, row]));
          return rows.map(({ id }) => byId.get(id) as Values);
        });
      batches.set(name, batch);
      return batch(encoded(values, keys));
    }

    return {
      insert: (_context, values) => write(true, values),
      async update(_context, id, changes: Values) {
        const row = await write(false, { ...changes, id });
        for (const key of merged) if (changes[key] !== undefined) assertWithinSize(key, row[key]);
        return row;
      },
    } as RowWrites;
  };
}
