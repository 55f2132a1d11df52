import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { getTableName, is } from "drizzle-orm";
import { isPgEnum, PgTable } from "drizzle-orm/pg-core";
import { resourceOf, tableOf } from "../../runtime/resources/table.ts";
import { importSource } from "../../runtime/source-files.ts";
import { ISOLATION_POLICY, SEARCH_POLICY, WORKSPACE_COLUMN } from "../../runtime/storage/workspace-table.ts";
import { type Location, locationIn, type Report, wholeFile } from "../diagnostics/report.ts";
import type { Resource } from "../resources/resource.ts";
import { checkNames } from "./names.ts";
import { type TableSnapshot, uniqueSetsOf } from "./snapshot.ts";

export interface DeclaredTables {
  /** Tables and enums, as drizzle-kit takes them. */
  exports: Record<string, unknown>;
  locations: Map<string, Location>;
  resources: Resource[];
}

export interface TableSources {
  /** `tables.ts` files. */
  tableFiles: string[];
  resources: Resource[];
  reservedPrefixes: string[];
}

/** The key of a resource's file that decides its table's name. */
export function placeOfTable({ entry }: Resource): Location {
  return entry.at(["table", "plural"].find((key) => entry.at(key).exists) ?? "resource").location;
}

/** Gives nothing if a file cannot be loaded, lest its tables look dropped, or if a name cannot be used. */
export async function loadTables(
  root: string,
  { tableFiles, resources, reservedPrefixes }: TableSources,
  report: Report,
): Promise<DeclaredTables | undefined> {
  const problemsBefore = report.size;
  const exports: DeclaredTables["exports"] = {};
  const written = new Map<PgTable, Location>();
  for (const file of tableFiles) {
    const path = join(root, file);
    const exported = await importSource<object>(pathToFileURL(path)).catch((error: Error) => {
      const message = `This file cannot be loaded: ${error.message.replace(/\s*\n\s*/g, " ")}`;
      report.add("tables-unreadable", wholeFile(file), message, "mend it; `npx tsc` may say more");
      return {};
    });
    const text = readFileSync(path, "utf8");
    for (const value of Object.values(exported)) {
      if (isPgEnum(value)) exports[`enum ${value.enumName}`] = value;
      if (!is(value, PgTable) || resourceOf(value)) continue;
      const name = getTableName(value);
      const at = text.indexOf(`"${name}"`);
      if (at >= 0) written.set(value, locationIn(file, text, at, at + name.length + 2));
      else if (!written.has(value)) written.set(value, wholeFile(file));
    }
  }
  const generated = resources.map((resource) => ({
    table: tableOf(resource.definition),
    location: placeOfTable(resource),
    resource,
  }));
  const byHand = [...written].map(([table, location]) => ({ table, location }));
  checkNames([...byHand, ...generated], reservedPrefixes, report);
  if (report.size > problemsBefore) return undefined;

  const locations: DeclaredTables["locations"] = new Map();
  for (const { table, location } of [...generated, ...byHand]) {
    exports[getTableName(table)] = table;
    locations.set(getTableName(table), location);
  }
  return { exports, locations, resources };
}

/** Row-level security filters queries, but constraints see every row, so each must name the workspace itself. */
export function checkIsolation(table: TableSnapshot, location: Location, report: Report): void {
  const problem = (message: string, remedy: string) =>
    report.add("table-not-isolated", location, message, remedy);
  // A restrictive policy can only hide rows.
  const policies = Object.keys(table.policies).filter(
    (name) => name !== SEARCH_POLICY || table.policies[name]?.as !== "RESTRICTIVE",
  );
  if (policies.length !== 1 || policies[0] !== ISOLATION_POLICY) {
    problem(
      `\`${table.name}\` is not confined to one workspace.`,
      "declare it with `workspaceTable`, and add no policy",
    );
    return;
  }
  for (const { columnsFrom, columnsTo } of Object.values(table.foreignKeys)) {
    const position = columnsFrom.indexOf(WORKSPACE_COLUMN);
    if (position >= 0 && columnsTo[position] === WORKSPACE_COLUMN) continue;
    problem(
      `\`${columnsFrom.join(", ")}\` could point into another workspace.`,
      "declare it with `references(column, table)`",
    );
  }
  for (const { columns } of uniqueSetsOf(table).filter(
    ({ columns }) => !columns.includes(WORKSPACE_COLUMN),
  )) {
    const remedy = `use \`uniqueIndex().on(table.${WORKSPACE_COLUMN}, …)\``;
    problem(`\`${columns.join(", ")}\` would be unique across all workspaces.`, remedy);
  }
}
