import type { SQL } from "drizzle-orm";
import { isWritable, MEMBER, type ResourceDefinition, type ResourceEvent } from "../contract/resource.ts";
import { ToolError } from "../errors/tool-error.ts";
import { findMember } from "../identity/members.ts";
import { inSavepoint } from "../storage/database.ts";
import { DatabaseError } from "../storage/driver.ts";
import type { Values } from "../storage/drizzle.ts";
import type { Page } from "../storage/page.ts";
import { type Changes, type NewRow, type Row, type Rows, rowsOf } from "../storage/rows.ts";
import { refuseIfUpdated } from "../storage/stale-edit.ts";
import type { Reader, Writer } from "../storage/statement.ts";
import type { WorkspaceTable } from "../storage/workspace-table.ts";
import { explainViolation, missingTarget } from "./conflicts.ts";
import type { RowContext } from "./context.ts";
import { filtersOf } from "./filters.ts";
import { listOf } from "./list.ts";
import { stillReferredTo } from "./referrers.ts";
import { storable, withDefaults } from "./storable.ts";
import { summaryOf } from "./summary.ts";
import { isUnchanged, problemWith } from "./values.ts";

const STILL_REFERENCED = "23503";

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
  const { labels } = resource;
  const fields = Object.entries(resource.fields);
  const writable = fields.filter(([, field]) => isWritable(field));
  const merged = fields.filter(([, { isMerged }]) => isMerged).map(([name]) => name);
  const rows = rowsOf<WorkspaceTable>(table, { noun: labels.one, merged: merged as never[] });
  const filters = filtersOf(table, resource);

  /** The values that a record may keep if it has them already, and must not be given anew. */
  async function refusalsOf(context: RowContext, values: Values) {
    const refusals = [];
    for (const [name, field] of writable) {
      const value = values[name];
      const problem = problemWith(name, field, value);
      if (problem) refusals.push({ name, field, error: new ToolError("INVALID_FIELD", problem) });
      if (field.reference?.resource !== MEMBER || typeof value !== "string") continue;
      if ((await findMember(context, value))?.status !== "active")
        refusals.push({ name, field, error: missingTarget(name, field, value) });
    }
    return refusals;
  }

  const explained = (values: Values) => (error: unknown) => {
    throw explainViolation(resource, values, error);
  };

  function announced(context: RowContext, event: ResourceEvent, row: Values): Values {
    if (resource.events.includes(event)) context.emit?.(`${resource.noun}.${event}`, row);
    return row;
  }

  const writes = {
    async insert(context: RowContext, given: Values) {
      const values = storable(context, resource, given);
      const [refusal] = await refusalsOf(context, values);
      if (refusal) throw refusal.error;
      const all = withDefaults(context, resource, values);
      return announced(context, "created", await rows.insert(context, all).catch(explained(all)));
    },

    async update(context: RowContext, id: string, { expected_updated_at: expected, ...given }: Values) {
      const values = storable(context, resource, given);
      const refusals = await refusalsOf(context, values);
      if (expected !== undefined || refusals.length > 0) {
        const stored: Values = await rows.lock(context, id);
        refuseIfUpdated(labels.one, stored as { updated_at: string }, expected as string | undefined);
        const refusal = refusals.find(({ name, field }) => !isUnchanged(field, stored[name], values[name]));
        if (refusal) throw refusal.error;
      }
      const row = await rows.update(context, id, values).catch(explained(values));
      return fields.some(([name]) => values[name] !== undefined) ? announced(context, "updated", row) : row;
    },

    async remove(context: RowContext, id: string) {
      // The savepoint keeps the transaction alive, so that it can look up what is in the way.
      const removing = rows.remove({ session: inSavepoint(context.session), canWrite: true }, id);
      const row = await removing.catch(async (error) => {
        if (!(error instanceof DatabaseError) || error.code !== STILL_REFERENCED) throw error;
        throw await stillReferredTo(context, resource, id, error.constraint ?? "");
      });
      return announced(context, "deleted", row);
    },
  };

  const reads = { list: listOf(table, resource, filters), summary: summaryOf(table, resource, filters) };
  return { ...rows, ...writes, ...reads, table, resource } as unknown as ResourceRows<Table, Merged, Group>;
}
