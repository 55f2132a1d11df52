// A resource's create, update and delete as single statements. Each does what `writes.ts` does for an input that needs no
// explanation and no look at the stored row, and is not offered for any other.

import { and, eq, type SQL, sql } from "drizzle-orm";
import { isUuid } from "../contract/formats.ts";
import { isWritable, MEMBER, type ResourceEvent } from "../contract/resource.ts";
import type { PlannedWrite, ReadContext } from "../core/handler.ts";
import { ToolError } from "../errors/tool-error.ts";
import { members } from "../identity/tables.ts";
import { drizzleOver, type Values } from "../storage/drizzle.ts";
import { assignmentsOf, hasIdIn } from "../storage/rows.ts";
import { givenColumns, insertSelect, placeholdersFor } from "../storage/statement.ts";
import { currentWorkspace } from "../storage/workspace-table.ts";
import type { ResourceRows } from "./rows.ts";
import { storable, withDefaults } from "./storable.ts";
import { problemWith } from "./values.ts";
import { mergedFields } from "./writes.ts";

const db = drizzleOver();

const isActiveMember = (name: string) =>
  sql`exists (select from ${members} where ${and(
    eq(members.workspace_id, currentWorkspace),
    eq(members.id, sql.placeholder(name)),
    sql`${members.status} = 'active'`,
  )})`;

export function plansOf({ table, resource }: ResourceRows) {
  const fields = Object.entries(resource.fields);
  const writable = fields.filter(([, field]) => isWritable(field));
  const merged = mergedFields(resource);
  const memberFields = writable.flatMap(([name, { reference }]) =>
    reference?.resource === MEMBER ? name : [],
  );
  const namedMembers = (values: Values) => memberFields.filter((name) => typeof values[name] === "string");
  const isExpected = eq(
    table.updated_at,
    sql.param(sql.placeholder("expected_updated_at"), table.updated_at),
  );

  function acceptable(context: ReadContext, given: Values): Values | undefined {
    try {
      const values = storable(context, resource, given);
      return writable.some(([name, field]) => problemWith(name, field, values[name])) ? undefined : values;
    } catch (error) {
      if (error instanceof ToolError) return undefined;
      throw error;
    }
  }

  const plan = (
    event: ResourceEvent,
    variant: string,
    values: Values,
    statement: (condition: SQL) => SQL,
  ): PlannedWrite => ({
    table,
    member: resource.answers.one,
    event: resource.events.includes(event) ? `${resource.noun}.${event}` : undefined,
    isOfStoredRow: event !== "created",
    variant,
    values,
    statement,
  });

  return {
    insert(context: ReadContext, given: Values) {
      const accepted = acceptable(context, given);
      if (!accepted) return undefined;
      const named = namedMembers(accepted);
      const values = withDefaults(context, resource, accepted);
      const keys = givenColumns(table, values);
      return plan("created", `${keys} ${named}`, values, (condition) =>
        insertSelect(
          table,
          placeholdersFor(table, keys),
          sql`where ${and(condition, ...named.map(isActiveMember))}`,
        ),
      );
    },

    update(context: ReadContext, id: string, changes: Values) {
      const values = isUuid(id) && acceptable(context, changes);
      const keys = values ? givenColumns(table, values) : [];
      if (!values || keys.length === 0) return undefined;
      const named = namedMembers(values);
      const expects = values.expected_updated_at !== undefined;
      return plan("updated", `${keys} ${named} ${expects}`, { ...values, id }, (condition) =>
        db
          .update(table)
          .set(assignmentsOf(table, keys, merged))
          .where(
            and(hasIdIn(table), condition, expects ? isExpected : undefined, ...named.map(isActiveMember)),
          )
          .getSQL(),
      );
    },

    remove(id: string) {
      if (!isUuid(id)) return undefined;
      return plan("deleted", "", { id }, (condition) =>
        db
          .delete(table)
          .where(and(hasIdIn(table), condition))
          .getSQL(),
      );
    },
  };
}
