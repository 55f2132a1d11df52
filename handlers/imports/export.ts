import { setImmediate as pause } from "node:timers/promises";
import { and, eq, gt, type SQL, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import type { PrepareContext } from "svc";
import { currentWorkspace } from "svc/internal";
import { NIL as BEFORE_ANY_ID } from "uuid";
import type { ImportExportAnswer, ImportExportFormat } from "../../generated/types.ts";
import { fileDownload } from "../artifacts/index.ts";
import { guarded } from "./formula-guard.ts";
import { shapeOf } from "./kinds/index.ts";
import type { ReadOptions, Values } from "./kinds/shape.ts";
import { exportedSourceId, type Importable } from "./matching.ts";

const ROWS_AT_ONCE = 1000;

export type Exporter = PrepareContext<never>;

interface Exporting extends Pick<ReadOptions, "kind" | "properties"> {
  /** The file's, by default the kind. */
  name?: string;
  table: Importable;
  where?: SQL;
  /** For each exported field that is no column of the table. Null where the caller may not read it. */
  links?: Record<string, SQL | null>;
}

/** Objects are written as JSON. Quotation marks also keep spaces at either end, and the separators of other locales. */
function csvCell(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  const text = guarded(typeof value === "string" ? value : JSON.stringify(value));
  return /[",;|\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const FORMATS = {
  csv: {
    content_type: "text/csv",
    // Without the mark Excel reads the file in the computer's old code page.
    start: (names: string[]) => `\ufeff${names.join()}\r\n`,
    row: (row: Values, names: string[]) => `${names.map((name) => csvCell(row[name])).join()}\r\n`,
    end: "",
  },
  json: {
    content_type: "application/json",
    start: () => "[",
    row: (row: Values, _: string[], isFirst: boolean) => `${isFirst ? "" : ","}\n${JSON.stringify(row)}`,
    end: "\n]\n",
  },
};

/** Writes the table to a file a page at a time, oldest row first. The file is not kept. */
export async function exportRows(
  ctx: Exporter,
  format: ImportExportFormat,
  exporting: Exporting,
): Promise<ImportExportAnswer> {
  const { kind, name = kind, table, where, links = {} } = exporting;
  const { content_type, start, row, end } = FORMATS[format];
  const names = shapeOf(exporting).exported;
  const [idName, sourceName] = names as [string, string];
  const columnOf = (field: string) =>
    Object.hasOwn(links, field) ? (links[field] ?? sql`null`) : (table[field as "id"] as AnyPgColumn);
  const own = { [idName]: table.id, [sourceName]: exportedSourceId(table) };
  const selection = {
    ...own,
    ...Object.fromEntries(names.slice(2).map((field) => [field, columnOf(field)])),
  };

  let rows = 0;
  async function* content(): AsyncIterable<Uint8Array> {
    yield Buffer.from(start(names));
    for (let after: string | undefined = BEFORE_ANY_ID; after; await pause()) {
      const page: Values[] = await ctx.db
        .select(selection)
        .from(table)
        .where(and(eq(table.workspace_id, currentWorkspace), gt(table.id, after), where))
        .orderBy(table.id)
        .limit(ROWS_AT_ONCE);
      yield Buffer.from(page.map((values) => row(values, names, rows++ === 0)).join(""));
      after = page[ROWS_AT_ONCE - 1]?.[idName] as string | undefined;
    }
    yield Buffer.from(end);
  }
  const { id, ...facts } = await ctx.blobs.write(content());
  const file = { ...facts, content_type, filename: `${name}.${format}` };
  const warnings = Object.keys(links)
    .filter((field) => links[field] === null)
    .map((field) => `${field} is left empty, since this caller may not read it.`);
  return { file: fileDownload(ctx, id, { blob_id: id, file }), rows, warnings };
}

/** One value of the row that `link` points at, for `links`. `value` names that row's columns without their table. */
export function linked(link: AnyPgColumn, target: { id: AnyPgColumn }, value: string): SQL {
  // A selection of one table drops the table's name from its columns, which the subquery would then take for its own.
  return sql`(select ${sql.raw(value)} from ${target.id.table} as target
    where target.workspace_id = ${currentWorkspace} and target.id = ${link.table}.${sql.identifier(link.name)})`;
}
