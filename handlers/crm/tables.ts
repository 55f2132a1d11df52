import { index, text } from "drizzle-orm/pg-core";
import { json, workspaceTable } from "svc";
import type { ClientStatus } from "../../generated/types.ts";

export const clients = workspaceTable(
  "crm_clients",
  {
    name: text().notNull(),
    status: text().$type<ClientStatus>().notNull(),
    details: json().notNull().default({}),
  },
  (table) => [index("crm_clients_status").on(table.workspace_id, table.status, table.id)],
);
