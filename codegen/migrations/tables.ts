import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { getTableName, is } from "drizzle-orm";
import { isPgEnum, PgTable } from "drizzle-orm/pg-core";
import { isResourceTable, tableOf } from "../../runtime/resources/table.ts";
import { importSource } from "../../runtime/source-files.ts";
import { ISOLATION_POLICY, SEARCH_POLICY, WORKSPACE_COLUMN } from "../../runtime/storage/workspace-table.ts";
import { type Location, locationIn, type Report, wholeFile } from "../diagnostics/report.ts";
import type { Model } from "../model/model.ts";
import { type TableSnapshot, uniqueSetsOf } from "./snapshot.ts";

export interface DeclaredTables {
  /** Tables and enums, as drizzle-kit takes them. */
  exports: Record<string, unknown>;
  locations: Map<string, Location>;
}

/** Imports the given `tables.ts` files. Gives nothing if one cannot be loaded, lest its tables look dropped. */
export async function loadTables(
  root: string,
  files: string[],
  model: Model | undefined,
  report: Report,
): Promise<DeclaredTables | undefined> {
  const declared: DeclaredTables = { exports: {}, locations: new Map() };
  const problemsBefore = report.size;
  for (const resource of Object.values(model?.contract.resources ?? {})) {
    declared.exports[resource.table] = tableOf(resource);
    declared.locations.set(resource.table, model?.tableLocations.get(resource.table) as Location);
  }
  for (const file of files) {
    const path = join(root, file);
    const exported = await importSource<object>(pathToFileURL(path)).catch((error: Error) => {
      const message = `This file cannot be loaded: ${error.message.replace(/\s*\n\s*/g, " ")}`;
      report.add("tables-unreadable", wholeFile(file), message, "mend it; `npx tsc` may say more");
      return {};
    });
    const text = readFileSync(path, "utf8");
    for (const value of Object.values(exported)) {
      if (isPgEnum(value)) declared.exports[`enum ${value.enumName}`] = value;
      if (!is(value, PgTable) || isResourceTable(value)) continue;
      const name = getTableName(value);
      const at = text.indexOf(`"${name}"`);
      const location = at < 0 ? wholeFile(file) : locationIn(file, text, at, at + name.length + 2);
      if (name in declared.exports && declared.exports[name] !== value) {
        const message = `${declared.locations.get(name)?.file} also has a table \`${name}\`.`;
        report.add("table-name-taken", location, message, "start the name with the module's");
      }
      declared.exports[name] = value;
      declared.locations.set(name, location);
    }
  }
  return report.size === problemsBefore ? declared : undefined;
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
