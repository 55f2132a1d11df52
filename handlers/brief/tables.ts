import { integer, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { json, members, references, workspaceTable } from "svc";
import type { BriefSpace, Citations } from "../../generated/types.ts";

/** Rows are only added. A space's Brief is its highest version, and with none it is the empty version 0. */
export const briefVersions = workspaceTable(
  "brief_versions",
  {
    space: text().$type<BriefSpace>().notNull(),
    version: integer().notNull(),
    always: text().notNull(),
    detail: text().notNull(),
    citations: json<Required<Citations>>().notNull(),
    author_id: uuid().notNull(),
  },
  (table) => [
    references(table.author_id, members),
    uniqueIndex("brief_versions_number").on(table.workspace_id, table.space, table.version),
  ],
);
