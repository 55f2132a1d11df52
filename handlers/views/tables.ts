import { index, integer, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { instant, json, members, references, workspaceTable } from "svc";
import type { ViewDataScope, ViewOrigin, ViewPlacement } from "../../generated/types.ts";
import { artifacts } from "../artifacts/index.ts";
import type { ShipmentRow } from "./scopes/shipments.ts";

/** Under its Artifact's id, which holds the name, the owner, the access and whether it is archived. */
export const views = workspaceTable(
  "views_views",
  {
    prompt: text().notNull(),
    data_scope: text().$type<ViewDataScope>().notNull(),
    placement: text().$type<ViewPlacement>().notNull().default("generated"),
    version: integer().notNull(),
    published_version: integer(),
  },
  (table) => [
    references(table.id, artifacts).onDelete("cascade"),
    index("views_views_placement").on(table.workspace_id, table.placement, table.id),
  ],
);

export const versions = workspaceTable(
  "views_versions",
  {
    custom_view_id: uuid().notNull(),
    number: integer().notNull(),
    origin: text().$type<ViewOrigin>().notNull(),
    producing_model: text(),
    content_hash: text().notNull(),
    /** Of the data that it was made from. A model writes the same data differently each time. */
    data_hash: text().notNull(),
    author_user_id: uuid().notNull(),
    published_at: instant(),
  },
  (table) => [
    references(table.custom_view_id, views).onDelete("cascade"),
    references(table.author_user_id, members),
    uniqueIndex("views_versions_number").on(table.workspace_id, table.custom_view_id, table.number),
  ],
);

/** A version's bulk, under that version's id. It is apart so that a history reads none of it. */
export const contents = workspaceTable(
  "views_contents",
  {
    html: text().notNull(),
    shipments: json<ShipmentRow[]>().notNull(),
    /** The Artifacts that it names. It is shown only while the whole workspace sees them all. */
    source_ids: json<string[]>().notNull(),
  },
  (table) => [references(table.id, versions).onDelete("cascade")],
);
