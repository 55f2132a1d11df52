import { getTableColumns, getTableName } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { type Catalog, registry } from "../contract/catalog.ts";
import { type FieldDefinition, type ResourceDefinition, readersOf } from "../contract/resource.ts";
import { Failure } from "../errors/failure.ts";
import { tableOf } from "../resources/table.ts";
import type { HistoryDeclaration, HistoryHeading } from "./declare.ts";

const declarations = registry<HistoryDeclaration>("histories");

/** A table that has a history, with every default filled in. */
export interface Tracked extends Omit<HistoryDeclaration, keyof HistoryHeading> {
  name: string;
  resource: string;
  module: string;
  labels: HistoryHeading["labels"];
  readers: string[];
  /** Undefined for a hand-written table. */
  definition: ResourceDefinition | undefined;
  /** Each column under its name in SQL, with its field. */
  columns: Map<string, { field: string; column: AnyPgColumn; isShown: boolean }>;
  /** These name columns. */
  title: string | undefined;
  merged: string[];
}

const known = new WeakMap<Catalog, Map<string, Tracked>>();

/** By table name: the tables of the resources that are served, and the hand-written ones that opted in. */
export function trackedTables(catalog: Catalog): Map<string, Tracked> {
  const tracked = known.get(catalog) ?? collect(catalog);
  known.set(catalog, tracked);
  return tracked;
}

function collect(catalog: Catalog): Map<string, Tracked> {
  const declared = new Map(declarations(catalog).map((entry) => [getTableName(entry.table), entry]));
  const ofResources = Object.entries(catalog.resources).map(([resource, definition]) => {
    const rules = declared.get(definition.table);
    declared.delete(definition.table);
    return track(
      { table: tableOf(definition), ...headingOf(resource, definition, rules), ...rules },
      definition,
    );
  });
  const byHand = [...declared].map(([name, entry]) => track(withHeading(catalog, name, entry)));
  const all = [...ofResources, ...byHand];
  const twin = all.find(({ resource }, index) => all.findIndex((one) => one.resource === resource) < index);
  if (twin)
    throw new Failure(`Two tables have a history as ${twin.resource}. Give one another \`resource\`.`);
  return new Map(all.map((one) => [one.name, one]));
}

function headingOf(
  resource: string,
  definition: ResourceDefinition,
  rules: HistoryDeclaration | undefined,
): HistoryHeading {
  const named = (test: (field: FieldDefinition) => unknown) =>
    Object.entries(definition.fields).flatMap(([name, field]) => (test(field) ? name : []));
  const isName = ({ kind, values, access }: FieldDefinition) =>
    kind === "text" && !values && access !== "hidden";
  const readers = readersOf(definition);
  // A custom handler may show each caller only some records. Until a rule says which, only a generated list proves that all are shown.
  const isOpen = rules?.visible !== undefined || readers.every(({ isCustom }) => !isCustom);
  return {
    resource,
    labels: definition.labels,
    readers: readers
      .filter((reader) => isOpen || (reader === definition.operations.list && !reader.isCustom))
      .map(({ tool }) => tool),
    fields: named(({ access }) => access !== "hidden"),
    title: named((field) => isName(field) && (field.isRequired || field.isSearched))[0],
    merged: named(({ isMerged }) => isMerged),
  };
}

function withHeading(catalog: Catalog, name: string, entry: HistoryDeclaration) {
  const { resource = "", labels, readers, fields } = entry;
  const refuse = (problem: string) => new Failure(`The history of ${name} ${problem}.`);
  if (!labels || !readers || !fields)
    throw refuse("needs `resource`, `labels`, `readers` and `fields`, since its table is hand-written");
  if (!((/^(\w+)\.\w+$/.exec(resource)?.[1] ?? "") in catalog.modules))
    throw refuse("needs a `resource` that is its module's name, a dot and a noun");
  const stranger = readers.find((tool) => catalog.tools.get(tool)?.effect !== "read");
  if (stranger) throw refuse(`names ${stranger} among its \`readers\`, and there is no such read`);
  return { ...entry, resource, labels, readers, fields };
}

function track(entry: HistoryDeclaration & HistoryHeading, definition?: ResourceDefinition): Tracked {
  const { fields, title, merged = [], ...rest } = entry;
  const all: Record<string, AnyPgColumn> = getTableColumns(entry.table);
  const shown = [...fields, "id", "created_at", "updated_at"];
  const columns = Object.entries(all)
    .filter(([field]) => field !== "workspace_id" && !entry.derived?.includes(field))
    // A hidden generated column is a key for search or order, which Postgres works out again.
    .filter(([field, { generated }]) => !generated || shown.includes(field))
    .map(([field, column]) => [column.name, { field, column, isShown: shown.includes(field) }] as const);
  return {
    ...rest,
    name: getTableName(entry.table),
    module: entry.resource.split(".")[0] as string,
    definition,
    columns: new Map(columns),
    title: title !== undefined && shown.includes(title) ? all[title]?.name : undefined,
    merged: merged.flatMap((field) => all[field]?.name ?? []),
  };
}
