import type { Handler } from "../../generated/handlers.ts";
import { checkClientLink } from "../crm/index.ts";
import { checkEventTimes } from "./event-times.ts";
import { eventRows } from "./rows.ts";

export const handler: Handler<"calendar_event_update"> = async ({ event_id, ...changes }, ctx) => {
  await checkClientLink(ctx, changes.clientId);
  checkEventTimes({ ...(await eventRows.lock(ctx, event_id)), ...changes });
  return { event: await eventRows.update(ctx, event_id, changes) };
};
