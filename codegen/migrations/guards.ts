import { identifier } from "../../runtime/resources/names.ts";
import { listOf } from "../../runtime/text/phrases.ts";
import type { Location, Report } from "../diagnostics/report.ts";
import type { Resource } from "../resources/resource.ts";
import { fieldHazards } from "./field-hazards.ts";
import { hazardsBetween } from "./hazards.ts";
import { type Dropped, droppedData, keyOf, type SchemaSnapshot, type Tables } from "./snapshot.ts";
import { type DeclaredTables, placeOfTable } from "./tables.ts";

const FLAG = "`svc generate --allow-drop`";
const CONVERT = `or run ${FLAG}, and edit the new SQL file to convert the rows first`;

/**
 * Reports whatever would lose or alter data, or may fail on existing rows. It gives the lines that belong in the
 * migration if it is written all the same.
 */
export function checkSafety(
  before: Tables,
  after: Tables,
  { resources, locations }: DeclaredTables,
  snapshot: Location,
  report: Report,
): string[] {
  const unexplained = droppedData(before.schema, after.schema).filter((dropped) => {
    if (isImportedName(dropped, before.schema)) return false;
    const found = inResource(dropped, resources, before.schema);
    if (found) report.add("migration-drops-data", found.location, dropsMessage([dropped]), found.remedy);
    return !found;
  });
  if (unexplained.length > 0) {
    const isAllResources = unexplained.every(({ table }) => before.fields?.[table]);
    const remedy = isAllResources
      ? `run ${FLAG} if that is meant`
      : `run ${FLAG}; for a rename, then edit the new SQL file before any server starts`;
    report.add("migration-drops-data", snapshot, dropsMessage(unexplained), remedy);
  }

  const hazards = hazardsBetween(before.schema, after.schema);
  for (const { table = "", message, remedy } of hazards.filter(({ table = "" }) => !after.fields?.[table]))
    report.add("migration-unsafe", locations.get(table) ?? snapshot, message, `${remedy}; ${CONVERT}`);
  const inFields = resources.flatMap((resource) => {
    const ofTable = hazards.filter(({ table }) => table === resource.definition.table);
    return fieldHazards(resource, ofTable, before, after);
  });
  for (const { location, message, remedy, outcome } of inFields)
    report.add(
      "migration-unsafe",
      location,
      message,
      `${remedy}; ${outcome ? `or run ${FLAG}, which ${outcome}` : CONVERT}`,
    );
  return inFields.flatMap(({ conversion = [] }) => conversion);
}

/** The name under which an import made a record means nothing once the resource has no name. */
const isImportedName = ({ table, column }: Dropped, { tables }: SchemaSnapshot) =>
  column === "imported_name" && identifier(table, column) in (tables[keyOf(table)]?.indexes ?? {});

function dropsMessage(dropped: Dropped[]): string {
  const names = dropped.map(({ table, column }) => `\`${column ? `${table}.${column}` : table}\``);
  return `The next migration would drop ${listOf(names, "and")}, with the data.`;
}

/** Where a resource's file is to blame for a drop. A new field or table may be the old one under another name. */
function inResource({ table, column }: Dropped, resources: Resource[], before: SchemaSnapshot) {
  const oldColumns = before.tables[keyOf(table)]?.columns ?? {};
  const isOld = (field: { column: string }) => Object.hasOwn(oldColumns, field.column);
  const otherwise = `to drop it, run ${FLAG}`;
  if (column === undefined) {
    const likeness = ({ fields }: Resource) => fields.filter(isOld).length;
    const [heir] = resources
      .filter(({ definition }) => !before.tables[keyOf(definition.table)])
      .sort((a, b) => likeness(b) - likeness(a));
    const remedy = `if this is its new name, add \`renamed_from: ${table}\`; ${otherwise}`;
    return heir && { location: placeOfTable(heir), remedy };
  }
  const resource = resources.find(({ definition }) => definition.table === table);
  if (!resource) return undefined;
  if (column === "source_id" && identifier(table, "source") in (before.tables[keyOf(table)]?.indexes ?? {}))
    return {
      location: resource.entry.at("operations", "import").keyLocation,
      remedy: `it holds the ids that imported records came with, so keep \`import\` on; ${otherwise}`,
    };
  const [heir, ...others] = resource.entry
    .at("fields")
    .members.filter(({ name }) =>
      resource.fields.some((field) => field.name === name && field.isStored && !isOld(field)),
    );
  const subject =
    heir && others.length === 0
      ? `\`${heir.name}\` is its new name, give that field`
      : "a field is its new name, give that field";
  return {
    location: (heir && others.length === 0 ? heir : resource.entry.at("fields")).keyLocation,
    remedy: `if ${subject} \`renamed_from: ${column}\`; ${otherwise}`,
  };
}
