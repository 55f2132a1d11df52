import { sql } from "drizzle-orm";
import { date, index, text, uuid } from "drizzle-orm/pg-core";
import { instant, references, workspaceTable } from "svc";
import type { CalendarEventStatus, WorkItemStatus } from "../../generated/types.ts";

/** Only the key of the CRM's table, for the foreign keys below. Importing the table would load a module that may be off. */
const clients = workspaceTable("crm_clients", {});

/** Written without parameters, so that a prepared statement can use the partial index below. */
export const workItemIsOpen = sql`status in ('todo', 'in_progress')`;

export const workItems = workspaceTable(
  "workspace_work_items",
  {
    title: text().notNull(),
    description: text(),
    status: text().$type<WorkItemStatus>().notNull(),
    due_date: date(),
    clientId: uuid("client_id"),
  },
  (table) => [
    references(table.clientId, clients),
    index("workspace_work_items_status").on(table.workspace_id, table.status, table.id),
    index("workspace_work_items_client").on(table.workspace_id, table.clientId, table.id),
    index("workspace_work_items_due").on(table.workspace_id, table.due_date).where(workItemIsOpen),
  ],
);

export const calendarEvents = workspaceTable(
  "workspace_calendar_events",
  {
    title: text().notNull(),
    description: text(),
    location: text(),
    status: text().$type<CalendarEventStatus>().notNull(),
    starts_at: instant().notNull(),
    ends_at: instant(),
    clientId: uuid("client_id"),
  },
  (table) => [
    references(table.clientId, clients),
    index("workspace_calendar_events_start").on(table.workspace_id, table.starts_at, table.id),
    index("workspace_calendar_events_client").on(
      table.workspace_id,
      table.clientId,
      table.starts_at,
      table.id,
    ),
  ],
);
