import { getTableColumns, or, type SQL, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { isUuid } from "../contract/formats.ts";
import type { FieldDefinition, FilterDefinition, ResourceDefinition } from "../contract/resource.ts";
import { compares, conditionOf, type Filter } from "../storage/filters.ts";
import { searches } from "../storage/folded-text.ts";
import { findsNulls, type IndexRange, keysOf, pathOf, rangeOfValue } from "../storage/index-paths.ts";
import { unseen } from "../storage/planner-hints.ts";
import type { WorkspaceTable } from "../storage/workspace-table.ts";
import { caseIndexOf } from "./cases.ts";
import { keysOfCase } from "./table.ts";
import { normalised } from "./values.ts";

/** The filters that a resource's list and its summary share, by input field. */
export function filtersOf(table: WorkspaceTable, resource: ResourceDefinition): Record<string, Filter> {
  const columns: Record<string, AnyPgColumn> = getTableColumns(table);
  const rangeOfCase = (condition: string): IndexRange | undefined => {
    const index = caseIndexOf(resource, condition);
    const keys = index && keysOfCase(resource, index).map((key) => (columns[key] as AnyPgColumn).name);
    return keys && { keys, where: sql.raw(condition) };
  };
  const filters = Object.entries(resource.filters).map(([name, { field = "", operator, cases }]) => {
    const column = columns[field];
    const filter =
      column && operator !== "="
        ? bound(column, operator)
        : anyOf(column, resource.fields[field], cases ?? {}, rangeOfCase);
    return [name, filter];
  });
  const isSearched = Object.values(resource.fields).some((field) => field.isSearched);
  return { ...Object.fromEntries(filters), ...(isSearched && { search: searches(table) }) };
}

/** The condition of the list's filters, for a query that reads every matching row. */
export function filteredBy(
  table: WorkspaceTable,
  resource: ResourceDefinition,
  input: Record<string, unknown>,
) {
  return conditionOf(filtersOf(table, resource), input);
}

function bound(column: AnyPgColumn, operator: FilterDefinition["operator"]): Filter<string | number> {
  const compare = compares(column, operator);
  // A time is stored in whole milliseconds, so a bound is cut to them too, or it would miss the very time that was written.
  if (column.getSQLType().startsWith("timestamp")) return (value) => compare(new Date(value).toISOString());
  // Every id comes after the empty text, which is where a loop over ids starts.
  return (value) =>
    value === "" && operator.startsWith(">") ? { variant: "all", where: () => undefined } : compare(value);
}

/** Takes one value or several, and keeps the rows that match any. Null matches a field without a value. */
function anyOf(
  column: AnyPgColumn | undefined,
  field: FieldDefinition | undefined,
  cases: Record<string, string>,
  rangeOfCase: (condition: string) => IndexRange | undefined,
): Filter<unknown> {
  return (given) => {
    const all = [given].flat();
    const named = Object.keys(cases).filter((name) => all.some((value) => String(value) === name));
    const wantsNull = all.includes(null);
    const values = all
      .filter((value) => value !== null && !named.includes(String(value)))
      .filter((value) => column?.getSQLType() !== "uuid" || isUuid(value))
      .map((value) => (field ? normalised(field, value) : value));
    const isSingle = values.length === 1;
    return {
      variant: JSON.stringify([named, wantsNull, Math.min(values.length, 2)]),
      value: isSingle ? values[0] : values,
      paths(placeholder) {
        const ranges = named.map((name) => rangeOfCase(cases[name] as string));
        if (!column) return pathOf(...ranges);
        const keys = findsNulls(column) ? keysOf(column) : undefined;
        if (wantsNull) ranges.push(keys && { keys, pinned: 1, isNull: true, where: sql`${column} is null` });
        const several = { anyOf: sql`select unnest(${unseen(column, placeholder, true)})` };
        if (values.length > 0) ranges.push(rangeOfValue(column, isSingle ? placeholder : several));
        return pathOf(...ranges);
      },
      where(placeholder) {
        const conditions: SQL[] = named.map((name) => sql.raw(`(${cases[name]})`));
        if (column && wantsNull) conditions.push(sql`${column} is null`);
        if (column && isSingle) conditions.push(sql`${column} = ${placeholder}`);
        else if (column && values.length > 0) conditions.push(sql`${column} = any(${placeholder})`);
        return or(...conditions) ?? sql`false`;
      },
    };
  };
}
