// Work items and the calendar link to clients, so they are served, and counted, only with the CRM.

import { comingFrom, eventPulse, workItemPulse } from "../pulse.ts";
import type { PulsePart } from "../registries.ts";

const workItems: PulsePart<"work_items"> = {
  name: "work_items",
  module: "workspace",
  order: 30,
  count: workItemPulse,
  title: "Work items",
  labels: { overdue: "overdue", due_this_week: "due this week" },
  urgent: "overdue",
  link: () => ({ resource: "workspace.work_item", query: { status: "open" } }),
};

const events: PulsePart<"events"> = {
  name: "events",
  module: "workspace",
  order: 50,
  count: eventPulse,
  title: "Calendar",
  labels: { next_24_hours: "in the next 24 hours" },
  link: (zone) => ({ resource: "workspace.calendar_event", query: comingFrom(zone) }),
};

export const pulseParts = [workItems, events];
