import type { SQL } from "drizzle-orm";
import type { ResourceDefinition } from "../contract/resource.ts";
import type { Values } from "../storage/drizzle.ts";
import type { Page } from "../storage/page.ts";
import { type Changes, type NewRow, type Row, type Rows, rowsOf } from "../storage/rows.ts";
import type { Reader, Writer } from "../storage/statement.ts";
import type { WorkspaceTable } from "../storage/workspace-table.ts";
import { filtersOf } from "./filters.ts";
import { listOf } from "./list.ts";
import { summaryOf } from "./summary.ts";
import { checkedWrites, mergedFields } from "./writes.ts";

/** As `Rows`, and each write also keeps the resource's rules and fires its event. */
export interface ResourceRows<
  Table extends WorkspaceTable = WorkspaceTable,
  Merged extends keyof NewRow<Table> & string = never,
  Group = Values,
> extends Rows<Table, Merged> {
  readonly table: Table;
  readonly resource: ResourceDefinition;
  /** With `expected_updated_at`, a record that has changed since is refused. */
  update(
    context: Writer,
    id: string,
    changes: Changes<Table, Merged> & { expected_updated_at?: string },
  ): Promise<Row<Table>>;
  /** Takes the list tool's input. `narrow` is a further condition, such as what the caller may see. */
  list(context: Reader, input: object, narrow?: SQL): Promise<Page<Row<Table>>>;
  /** Takes the summary tool's input. */
  summary(context: Reader, input: object, narrow?: SQL): Promise<Page<Group>>;
}

export function resourceRows<
  Table extends WorkspaceTable,
  Merged extends keyof NewRow<Table> & string = never,
  Group = Values,
>(table: Table, resource: ResourceDefinition): ResourceRows<Table, Merged, Group> {
  const rows = rowsOf<WorkspaceTable>(table, {
    noun: resource.labels.one,
    merged: mergedFields(resource) as never[],
  });
  const writes = checkedWrites(resource, rows);
  const filters = filtersOf(table, resource);
  const reads = { list: listOf(table, resource, filters), summary: summaryOf(table, resource, filters) };
  return { ...rows, ...writes, ...reads, table, resource } as unknown as ResourceRows<Table, Merged, Group>;
}
