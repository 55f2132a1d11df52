import { isDeepStrictEqual } from "node:util";
import type { SQL } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { firstProblem, isBlank, quoted, resourceOf } from "svc/internal";
import { v7 as newId } from "uuid";
import type { Batch } from "./batch.ts";
import type { Entry, Values } from "./kinds/shape.ts";
import { type Importable, rowsBySource, rowsWith, type Stored } from "./matching.ts";
import { RowProblem } from "./tally.ts";
import { writeRows } from "./write.ts";

export interface Merging<Table extends Importable, Given> {
  table: Table;
  /** Narrows the table to the rows that may match. */
  where?: SQL;
  natural?: {
    column: AnyPgColumn;
    ofEntry(given: Given): string;
    ofRow(row: Stored<Table>): string;
    /** The field, if no two rows can share the key. It then matches whatever their source ids, and in its own case only. */
    uniqueField?: string;
  };
  /** Sees the rows that may match, before `decide` sees any. */
  prepare?(rows: Stored<Table>[]): Promise<void>;
  /** The columns that the row is to have, the same ones each time. It throws a `RowProblem` for a bad row. */
  decide(
    given: Given,
    before: Stored<Table> | undefined,
  ): Partial<Stored<Table>> | Promise<Partial<Stored<Table>>>;
  /** Sees the rows that are new or changed, before they are written. */
  beforeWrite?(rows: Stored<Table>[]): Promise<void>;
}

/** Matches a batch with the table's rows, by source id and then by natural key, and writes what is new or changed. */
export async function merge<Table extends Importable, Given extends { source_id?: string }>(
  batch: Batch,
  entries: Entry<Given>[],
  { table, where, natural, prepare, decide, beforeWrite }: Merging<Table, NoInfer<Given>>,
): Promise<void> {
  type Row = Stored<Table>;
  const options = { where, isLocked: true };
  const sourceIds = entries.flatMap(({ values }) => values.source_id ?? []);
  const bySource = await rowsBySource(batch, table, sourceIds, options);
  const known = new Map([...bySource.values()].map((row) => [row.id, row]));
  for (const [id, row] of bySource) bySource.set(id, known.get(row.id) as Row);

  const isUnique = natural?.uniqueField !== undefined;
  const spelled = (key = "") => (isUnique ? key : key.toLowerCase());
  const byKey = new Map<string, Row[]>();
  const file = (row: Row) => {
    const key = spelled(natural?.ofRow(row));
    if (natural && !byKey.get(key)?.push(row)) byKey.set(key, [row]);
  };
  if (natural) {
    const unmatched = entries.filter(({ values }) => isUnique || !bySource.has(values.source_id ?? ""));
    const keys = unmatched.map(({ values }) => natural.ofEntry(values));
    for (const row of await rowsWith(batch, table, natural.column, keys, options)) {
      if (!known.has(row.id)) known.set(row.id, row);
      file(known.get(row.id) as Row);
    }
  }
  await prepare?.([...known.values()]);

  function match(given: Given): Row | undefined {
    const { source_id } = given;
    const sourced = source_id === undefined ? undefined : bySource.get(source_id);
    const key = spelled(natural?.ofEntry(given));
    // A row that came with another id is another thing of the same name.
    const isFree = (row: Row) =>
      isUnique || source_id === undefined || (row._source_id === null && !bySource.has(row.id));
    const namesake = byKey.get(key)?.find(isFree);
    if (natural?.uniqueField && sourced && namesake && namesake !== sourced)
      throw new RowProblem(
        natural.uniqueField,
        `${quoted(key)} belongs to another record than this row's id does.`,
      );
    return sourced ?? namesake;
  }

  const resource = resourceOf(table);
  const { counts } = batch.tally.findings;
  const [created, updated] = [new Set<Row>(), new Set<Row>()];
  let columns: string[] = [];
  const stored = new Map([...known.values()].map((row) => [row, { ...row }]));
  const lines = new Map<object, number>();
  for (const { line, values } of entries) {
    try {
      const before = match(values);
      const problem = resource && firstProblem(resource, values, before);
      if (problem) throw new RowProblem(problem.field, problem.message);
      const after = await decide(values, before);
      if (columns.length === 0) columns = [...Object.keys(after), "_source_id"];
      const isChanged = (name: string) =>
        !isDeepStrictEqual((after as Values)[name], (before as Values)[name]);
      const outcome = !before ? "created" : Object.keys(after).some(isChanged) ? "updated" : "unchanged";
      counts[outcome]++;
      // These ids rise with each row, so the records keep the file's order. The embedded database's clock is too coarse for that.
      const row = Object.assign(before ?? { id: newId(), _source_id: null }, after) as Row;
      const isAdopted =
        row._source_id === null && values.source_id !== undefined && values.source_id !== row.id;
      if (isAdopted)
        bySource.set(values.source_id as string, Object.assign(row, { _source_id: values.source_id }));
      lines.set(row, line);
      if (!before) created.add(row);
      else if ((isAdopted || outcome === "updated") && !created.has(row)) updated.add(row);
      if (!byKey.get(spelled(natural?.ofRow(row)))?.includes(row)) file(row);
    } catch (error) {
      if (!(error instanceof RowProblem)) throw error;
      batch.tally.reject(line, [error]);
    }
  }
  await beforeWrite?.([...updated, ...created]);
  const pending = [
    ...[...updated].map((row) => ({ row, before: stored.get(row) })),
    ...[...created].map((row) => ({ row, before: undefined })),
  ];
  for (const [{ row, before }, problem] of await writeRows(batch, table, columns, pending)) {
    counts[before ? "updated" : "created"]--;
    batch.tally.reject(lines.get(row) as number, [problem]);
  }
}

/** For the name of something that a row would make on the side. */
export function refuseBlank(field: string, name: string | null | undefined): void {
  if (name && isBlank(name)) throw new RowProblem(field, `${field} must hold more than spaces.`);
}

/** A row without a name goes by its email address, which replaces no name that is there. */
export const nameToKeep = (name: string, email: string | null | undefined, before: string | undefined) =>
  name === email ? (before ?? name) : name;
