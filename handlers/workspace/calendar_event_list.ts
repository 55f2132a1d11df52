import { compares, equals, pagesOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { calendarEvents } from "./tables.ts";

const listEvents = pagesOf(calendarEvents, {
  filters: {
    since: compares(calendarEvents.starts_at, ">="),
    until: compares(calendarEvents.starts_at, "<"),
    status: equals(calendarEvents.status),
    clientId: equals(calendarEvents.clientId),
  },
  orderBy: [calendarEvents.starts_at],
});

export const handler: Handler<"calendar_event_list"> = async (input, ctx) => ({
  events: await listEvents(ctx, input),
});
