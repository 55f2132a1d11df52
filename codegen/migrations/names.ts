import { getTableConfig, type PgTable } from "drizzle-orm/pg-core";
import type { Location, Report } from "../diagnostics/report.ts";
import { LONGEST_TABLE_NAME } from "../resources/format.ts";
import type { Resource } from "../resources/resource.ts";

export interface PlacedTable {
  table: PgTable;
  location: Location;
  resource?: Resource;
}

const LONGEST_NAME = 63;

/** Reports each table whose name, or that of one of its indexes or constraints, Postgres could not give it. */
export function checkNames(tables: PlacedTable[], reservedPrefixes: string[], report: Report): void {
  // Tables and indexes share one set of names.
  const owners = new Map<string, { table: string; file: string }>();
  for (const { table, location, resource } of tables) {
    const { name, indexes, primaryKeys, checks, foreignKeys } = getTableConfig(table);
    const refuse = (message: string, remedy: string) =>
      report.add("table-name-taken", location, message, remedy);
    const prefix = reservedPrefixes.find((prefix) => name.startsWith(`${prefix}_`));
    if (prefix !== undefined)
      refuse(
        `Names that start with \`${prefix}_\` are kept for built-in tables.`,
        resource
          ? `give \`table:\` a name that starts with your project's, in place of \`${name}\``
          : "start the name with your project's or module's",
      );
    if (resource && !checkLengths(resource, location, report)) continue;

    const keys = primaryKeys.map((key) => key.getName());
    const relations = [name, ...keys, ...indexes.flatMap(({ config }) => config.name ?? [])];
    for (const relation of relations) {
      const owner = owners.get(relation);
      owners.set(relation, owner ?? { table: name, file: location.file });
      if (!owner) continue;
      const what = owner.table === relation ? "a table" : "an index";
      const otherwise = relation === name ? "start the name with the module's" : "rename one of the two";
      refuse(
        `${owner.file} also has ${what} \`${relation}\`.`,
        resource ? "choose another name under `table:`" : otherwise,
      );
      break;
    }
    const constraints = [
      ...keys,
      ...foreignKeys.map((key) => key.getName()),
      ...checks.map((check) => check.name),
    ];
    for (const twice of constraints.filter((constraint, at) => constraints.indexOf(constraint) < at))
      report.add(
        "duplicate-name",
        resource?.entry.at("checks").keyLocation ?? location,
        `Two constraints are named \`${twice}\`.`,
        "rename one of the two",
      );
  }
}

/** Postgres would cut a longer name short, without an error. */
function checkLengths(
  { definition: { table }, fields }: Resource,
  location: Location,
  report: Report,
): boolean {
  for (const { column, entry } of fields.filter(({ column }) => column.length > LONGEST_NAME)) {
    const message = `The column's name, \`${column}\`, has more than ${LONGEST_NAME} characters.`;
    report.add("invalid-name", entry.keyLocation, message, "give a shorter one under `column:`");
  }
  if (table.length <= LONGEST_TABLE_NAME) return true;
  const message = `The table's name, \`${table}\`, has more than ${LONGEST_TABLE_NAME} characters.`;
  report.add("invalid-name", location, message, "give a shorter one under `table:`");
  return false;
}
