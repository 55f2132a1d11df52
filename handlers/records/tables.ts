import { sql } from "drizzle-orm";
import { index, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { json, type Role, references, workspaceTable } from "svc";
import type { PropertyDefinition } from "../../generated/types.ts";

export const objectTypes = workspaceTable(
  "records_object_types",
  {
    key: text().notNull(),
    name: text().notNull(),
    description: text(),
    properties: json<PropertyDefinition[]>().notNull(),
    visible_to: text().array().$type<Role[]>().notNull(),
  },
  (table) => [uniqueIndex("records_object_types_key").on(table.workspace_id, table.key)],
);

export const records = workspaceTable(
  "records_records",
  {
    object_type_id: uuid().notNull(),
    /** Never holds a null: a property without a value is absent. */
    properties: json().notNull(),
    /** Its id in the program that it was imported from. */
    _source_id: text("source_id"),
  },
  (table) => [
    references(table.object_type_id, objectTypes),
    uniqueIndex("records_records_source")
      .on(table.workspace_id, table._source_id, table.object_type_id)
      .where(sql`source_id is not null`),
    index("records_records_type").on(table.workspace_id, table.object_type_id, table.id),
  ],
);
