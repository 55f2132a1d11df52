import type { Handler } from "../../generated/handlers.ts";
import { eventRows } from "./rows.ts";

export const handler: Handler<"calendar_event_get"> = async ({ event_id }, ctx) => ({
  event: await eventRows.get(ctx, event_id),
});
