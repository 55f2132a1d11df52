import { and, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { members } from "svc";
import {
  asDeclared,
  currentWorkspace,
  filteredBy,
  type HistoryViewer,
  type ResourceDefinition,
  registry,
} from "svc/internal";
import { groupedBy } from "svc/internal/text";
import type { ImportExportAnswer, ImportExportFormat, ImportKind } from "../../../generated/types.ts";
import { type Columns, type Exporter, exportRows, Figure, linked } from "../export.ts";
import { mainUnitHeader } from "../kinds/resource.ts";
import { exportedSourceId, type Importable } from "../matching.ts";
import { offeredKind } from "../registries.ts";
import { type Link, linksOf, type Target, targetOf } from "./targets.ts";

/** For a resource with an importer of its own. */
export interface ExportLayout {
  kind: ImportKind;
  /** In place of the usual columns for its references. */
  links(ctx: Exporter): Columns;
  /** The columns that come first, after the ids. */
  order: string[];
}

const exportLayouts = registry<ExportLayout>("exportLayouts");

/** A key is common if one record in a hundred has it. A sample keeps the count quick. */
const COMMON = { share: 0.01, most: 50, sample: 20_000 };
const PLAIN_KEY = /^[\p{L}\p{N}](?:[\p{L}\p{N}\p{M} _/&#()-]{0,62}[\p{L}\p{N}\p{M}#)])?$/u;
/** A cell cannot tell an empty text from none, and a spreadsheet would drop outer spaces. */
const FITS_CELL = "^\\S(.*\\S)?$";

interface ExportInput {
  format: ImportExportFormat;
  where?: Record<string, unknown>;
  amounts?: "minor_unit" | "main_unit";
}

export async function exportResource(
  ctx: Exporter,
  kind: ImportKind,
  { format, where: filters = {}, amounts }: ExportInput,
): Promise<ImportExportAnswer> {
  const { catalog } = ctx;
  const resource = catalog.resources[offeredKind(catalog, kind, "export").resource] as ResourceDefinition;
  const own = targetOf(catalog, resource);
  const { table } = own;
  const stored: Record<string, AnyPgColumn> = getTableColumns(table);
  const layout = exportLayouts(catalog).find((one) => one.kind === kind);
  const links = layout ? [] : linksOf(catalog, resource);
  const shown = Object.entries(resource.fields).filter(([, { access }]) => access !== "hidden");

  const declared: Columns = { id: table.id, source_id: sourceIdIn(table) };
  const converted = amounts === "main_unit" ? shown.filter(([, { kind }]) => kind === "money") : [];
  const inMain = new Map(converted.map(([name]) => [name, mainUnitHeader(resource, name)]));
  for (const name of layout?.order ?? []) declared[inMain.get(name) ?? name] = null;
  for (const [name, { reference }] of shown) {
    const link = links.find((one) => one.name === name);
    if (link) Object.assign(declared, linkColumns(ctx, stored[name] as AnyPgColumn, link));
    else if (!reference) declared[inMain.get(name) ?? name] = stored[name] as AnyPgColumn;
  }
  const where = and(own.visible(ctx as HistoryViewer), filteredBy(table as never, resource, filters));
  const spread: [string, string][] = [];
  for (const [name] of format === "csv" ? shown.filter(([, { isMerged }]) => isMerged) : [])
    for (const key of await commonKeys(ctx, own, stored[name] as AnyPgColumn, where))
      spread.push([name, key]);

  const closed = shown.filter(([, field]) => field.kind === "json" && !field.isMerged).map(([name]) => name);
  const fitsCell = new RegExp(FITS_CELL, "s");
  return exportRows(ctx, format, {
    name: kind,
    table,
    where,
    columns: { ...declared, ...layout?.links(ctx) },
    added: spread.map((path) => path.join(".")),
    adjust(row) {
      for (const [name, header] of inMain) {
        const { currency = "" } = resource.fields[name] ?? {};
        const code = (row[currency] ?? resource.fields[currency]?.default ?? null) as string | null;
        if (row[header] !== null) row[header] = new Figure(row[header] as number, code);
      }
      if (closed.length > 0) {
        const objects = Object.fromEntries(closed.map((name) => [name, row[name]]));
        Object.assign(row, asDeclared(catalog, { definition: resource }, objects));
      }
      for (const [name, key] of spread) {
        const held = row[name] as Record<string, unknown>;
        const value = held[key];
        if (typeof value !== "string" || !fitsCell.test(value)) continue;
        row[`${name}.${key}`] = value;
        delete held[key];
      }
    },
  });
}

/** A record that is never imported goes by its own id. */
const sourceIdIn = (table: Importable) =>
  "_source_id" in table ? exportedSourceId(table) : sql`${(table as Importable).id}::text`;

function linkColumns(ctx: Exporter, column: AnyPgColumn, { text, source, target, readers }: Link): Columns {
  const mayRead = readers.some(ctx.mayCall) && (!target || ctx.mayUse(target.resource.module));
  if (!target) return { [text]: mayRead ? linked(column, members, "email") : null };
  const { table, resource, name } = target;
  const visible = target.visible(ctx as HistoryViewer);
  const isVisible = visible && sql`target.id in (select id from ${table} where ${visible})`;
  const read = (value: SQL | string) => (mayRead ? linked(column, table, value, isVisible) : null);
  const aliased = { id: sql`target.id`, ...("_source_id" in table && { _source_id: sql`target.source_id` }) };
  return {
    [text]: read(`"${resource.fields[name ?? "external_id"]?.column}"`),
    [source]: read(sourceIdIn(aliased as unknown as Importable)),
  };
}

/** Commonest first. Of keys that differ only in case or punctuation a reader could tell only one. */
async function commonKeys({ db }: Exporter, { table }: Target, column: AnyPgColumn, where = sql`true`) {
  const found = await db.execute<{ key: string }>(sql`
    with sample as materialized (
      select ${column} as held from ${table} where ${table.workspace_id} = ${currentWorkspace} and ${where}
      order by id limit ${COMMON.sample}
    )
    select key from sample, jsonb_each(held) where jsonb_typeof(value) = 'string' and value #>> '{}' ~ ${FITS_CELL}
    group by key having count(*) >= ${COMMON.share}::float * (select count(*) from sample)
    order by count(*) desc, key collate "C"`);
  const plain = found.map(({ key }) => key).filter((key) => PLAIN_KEY.test(key));
  const alike = groupedBy(plain, (key) => key.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ""));
  return [...alike.values()].map(([first]) => first as string).slice(0, COMMON.most);
}
