import { sql } from "drizzle-orm";
import { customType, index, pgTable, primaryKey, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { json, type Role, references, workspaceTable } from "svc";
import { isolationPolicy, searchIndexes, workspaceColumn } from "svc/internal";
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
    _search: text().generatedAlwaysAs(sql`records_search_text("properties")`),
  },
  (table) => [
    references(table.object_type_id, objectTypes),
    uniqueIndex("records_records_source")
      .on(table.workspace_id, table._source_id, table.object_type_id)
      .where(sql`source_id is not null`),
    index("records_records_type").on(table.workspace_id, table.object_type_id, table.id),
    index("records_records_updated").on(table.workspace_id, table.object_type_id, table.updated_at, table.id),
    ...searchIndexes("records_records_search"),
  ],
);

/**
 * An index of the records by each property. A trigger keeps it, so that an import and an undo do too. Under row-level
 * security, no index on `properties` itself could be used.
 */
export const values = pgTable(
  "records_values",
  {
    workspace_id: workspaceColumn(),
    object_type_id: uuid().notNull(),
    record_id: uuid().notNull(),
    key: text().notNull(),
    sort_key: customType<{ data: string }>({ dataType: () => 'text collate "C"' })().notNull(),
  },
  (table) => [
    primaryKey({
      name: "records_values_pk",
      columns: [table.workspace_id, table.object_type_id, table.key, table.sort_key, table.record_id],
    }),
    isolationPolicy(),
  ],
);
