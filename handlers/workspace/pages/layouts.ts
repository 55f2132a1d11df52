import type { RecordLayout } from "svc/console";
import type { CalendarEvent, WorkItem } from "../../../generated/types.ts";

const workItems: RecordLayout<WorkItem> = {
  resource: "workspace.work_item",
  nav: { order: 42 },
  tones: { in_progress: "info", done: "good" },
};

const events: RecordLayout<CalendarEvent> = {
  resource: "workspace.calendar_event",
  nav: { label: "Calendar", order: 43 },
  columns: ["title", "starts_at", "location", "status", "clientId"],
  order: "-starts_at",
  tones: { scheduled: "info" },
};

export const layouts = [workItems, events];
