import { setImmediate as pause } from "node:timers/promises";
import { and, eq, gt, type SQL, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import type { PrepareContext } from "svc";
import { currentWorkspace } from "svc/internal";
import { inMainUnit } from "svc/internal/text";
import { NIL as BEFORE_ANY_ID } from "uuid";
import type { ImportExportAnswer, ImportExportFormat } from "../../generated/types.ts";
import { fileDownload } from "../artifacts/index.ts";
import { guarded } from "./formula-guard.ts";
import type { Values } from "./kinds/shape.ts";
import type { Importable } from "./matching.ts";

const ROWS_AT_ONCE = 1000;

export type Exporter = PrepareContext<never>;

/** By header, starting with the record's id. Null where the caller may not read it. */
export type Columns = Record<string, AnyPgColumn | SQL | null>;

interface Exporting {
  /** The file's, without its ending. */
  name: string;
  table: Importable;
  where?: SQL;
  columns: Columns;
  /** The headers of further columns, which `adjust` fills. */
  added?: string[];
  adjust?(row: Values): void;
}

/** An amount in the main unit. It stays digits, which a float would round. */
export class Figure {
  readonly #digits: string;

  constructor(minorUnits: number, currency: string | null) {
    // A point before exactly three digits could be taken to group thousands.
    this.#digits = inMainUnit(minorUnits, currency).replace(/\.\d{3}$/, "$&0");
  }

  toJSON(): string {
    return this.#digits;
  }
}

/** Objects are written as JSON. Quotation marks also keep spaces at either end, and the separators of other locales. */
function csvCell(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  if (value instanceof Figure) return value.toJSON();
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
  const { name, table, where, columns, added = [], adjust } = exporting;
  const { content_type, start, row, end } = FORMATS[format];
  const names = [...Object.keys(columns), ...added];
  const idName = names[0] as string;
  const selection = Object.fromEntries(
    Object.entries(columns).map(([header, value]) => [header, value ?? sql`null`]),
  );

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
      if (adjust) page.forEach(adjust);
      yield Buffer.from(page.map((values) => row(values, names, rows++ === 0)).join(""));
      after = page[ROWS_AT_ONCE - 1]?.[idName] as string | undefined;
    }
    yield Buffer.from(end);
  }
  const { id, ...facts } = await ctx.blobs.write(content());
  const file = { ...facts, content_type, filename: `${name}.${format}` };
  const warnings = Object.keys(columns)
    .filter((field) => columns[field] === null)
    .map((field) => `${field} is left empty, since this caller may not read it.`);
  return { file: fileDownload(ctx, id, { blob_id: id, file }), rows, warnings };
}

/** One value of the row that `link` points at. `value` names that row's columns without their table. */
export function linked(
  link: AnyPgColumn,
  target: { id: AnyPgColumn },
  value: SQL | string,
  where = sql`true`,
): SQL {
  // A selection of one table drops the table's name from its columns, which the subquery would then take for its own.
  return sql`(select ${typeof value === "string" ? sql.raw(value) : value} from ${target.id.table} as target
    where target.workspace_id = ${currentWorkspace} and target.id = ${link.table}.${sql.identifier(link.name)} and ${where})`;
}
