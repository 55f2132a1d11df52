import { isWritable, MEMBER, type ResourceDefinition, type ResourceEvent } from "../contract/resource.ts";
import { ToolError } from "../errors/tool-error.ts";
import { findMember } from "../identity/members.ts";
import { inSavepoint } from "../storage/database.ts";
import { DatabaseError } from "../storage/driver.ts";
import type { Values } from "../storage/drizzle.ts";
import type { Rows } from "../storage/rows.ts";
import { refuseIfUpdated } from "../storage/stale-edit.ts";
import type { WorkspaceTable } from "../storage/workspace-table.ts";
import { explainViolation, missingTarget } from "./conflicts.ts";
import type { RowContext } from "./context.ts";
import { stillReferredTo } from "./referrers.ts";
import { storable, withDefaults } from "./storable.ts";
import { isUnchanged, problemWith } from "./values.ts";

const STILL_REFERENCED = "23503";

export const mergedFields = ({ fields }: ResourceDefinition) =>
  Object.keys(fields).filter((name) => fields[name]?.isMerged);

/** The writes of `rows`, each of which now keeps the resource's rules and fires its event. */
export function checkedWrites(
  resource: ResourceDefinition,
  rows: Rows<WorkspaceTable>,
  memberOf = findMember,
) {
  const { labels } = resource;
  const fields = Object.entries(resource.fields);
  const writable = fields.filter(([, field]) => isWritable(field));

  /** The values that a record may keep if it has them already, and must not be given anew. */
  async function refusalsOf(context: RowContext, values: Values) {
    const refusals = [];
    for (const [name, field] of writable) {
      const value = values[name];
      const problem = problemWith(name, field, value);
      if (problem) refusals.push({ name, field, error: new ToolError("INVALID_FIELD", problem) });
      if (field.reference?.resource !== MEMBER || typeof value !== "string") continue;
      if ((await memberOf(context, value))?.status !== "active")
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

  return {
    async insert(context: RowContext, given: Values) {
      const values = storable(context, resource, given);
      // The id is drawn before any wait, so that concurrent inserts get their ids in the order of their calls.
      const all = withDefaults(context, resource, values);
      const [refusal] = await refusalsOf(context, values);
      if (refusal) throw refusal.error;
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
}
