import { getTableColumns, type SQL } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import type { ResourceDefinition } from "../contract/resource.ts";
import type { Values } from "../storage/drizzle.ts";
import type { Filter } from "../storage/filters.ts";
import { pagesOf } from "../storage/list.ts";
import type { Page } from "../storage/page.ts";
import type { Reader } from "../storage/statement.ts";
import type { WorkspaceTable } from "../storage/workspace-table.ts";
import { sortKeyName } from "./table.ts";

type List = (context: Reader, input: Values, narrow?: SQL) => Promise<Page<Values>>;

/** The resource's list, in whichever of its orders a call asks for. */
export function listOf(
  table: WorkspaceTable,
  resource: ResourceDefinition,
  filters: Record<string, Filter>,
): List {
  const columns: Record<string, AnyPgColumn> = getTableColumns(table);
  const lists = new Map<string, List>();

  function inOrder(order: string): List {
    const key = sortKeyName(resource, order.replace(/^-/, ""));
    const column = columns[key];
    if (!column) throw new Error(`${resource.labels.many} cannot be ordered by ${order}.`);
    const isUsual = order === resource.order;
    return pagesOf(table, {
      filters,
      orderBy: key === "id" ? [] : [column],
      descending: order.startsWith("-"),
      cursorTag: isUsual ? undefined : order,
    }) as List;
  }

  return (context, input, narrow) => {
    const order = (input.order as string | undefined) ?? resource.order;
    const list = lists.get(order) ?? inOrder(order);
    lists.set(order, list);
    return list(context, input, narrow);
  };
}
