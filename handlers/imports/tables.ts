import { type SQL, sql } from "drizzle-orm";
import { type AnyPgColumn, boolean, index, integer, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { json, type Row, rowsOf, workspaceTable } from "svc";
import type { ImportColumn, ImportStatus } from "../../generated/types.ts";
import type { ReadOptions } from "./kinds/shape.ts";
import type { Findings } from "./tally.ts";

export const imports = workspaceTable("imports_imports", {
  /** The tool that started it. Whoever may not call that cannot see it. */
  tool: text().notNull(),
  /** Of the tools whose work it may do on the side, those that its starter could call. */
  other_tools: text().array().notNull(),
  member_id: uuid().notNull(),
  key_id: uuid(),
  artifact_id: uuid().notNull(),
  filename: text().notNull(),
  options: json<ReadOptions>().notNull(),
  dry_run: boolean().notNull(),
  skip_invalid: boolean().notNull(),
  status: text().$type<ImportStatus>().notNull().default("checking"),
  error: text(),
  /** The checked records, a batch on each line. */
  blob_id: uuid(),
  total: integer().notNull().default(0),
  /** While it is `importing`, how many of the records are committed. */
  done: integer().notNull().default(0),
  columns: json<ImportColumn[]>().notNull().default([]),
  findings: json<Findings>().notNull(),
  /** What its importer keeps from one batch to the next. */
  memory: json<Record<string, string>>().notNull().default({}),
});

export type ImportRow = Row<typeof imports>;

export const importRows = rowsOf(imports, { noun: "import" });

/** For a table that takes imports, as `_source_id`: the row's id in the program that it came from. */
export const sourceIdColumn = () => text("source_id");

/** Short enough for an index, whatever the text's length. */
export const naturalKeyOf = (text: SQL) => sql`md5(lower(${text}))::uuid`;

/** As `_natural_key`. It is stored, since row-level security keeps a query from using an index on `lower`. */
export const naturalKeyColumn = (expression: string) =>
  uuid("natural_key").generatedAlwaysAs(naturalKeyOf(sql.raw(expression)));

export function importIndexes(
  name: string,
  table: Record<"workspace_id" | "_source_id", AnyPgColumn> & { _natural_key?: AnyPgColumn },
) {
  const { workspace_id, _source_id, _natural_key } = table;
  return [
    uniqueIndex(`${name}_source`).on(workspace_id, _source_id).where(sql`source_id is not null`),
    ...(_natural_key ? [index(`${name}_natural`).on(workspace_id, _natural_key)] : []),
  ];
}
