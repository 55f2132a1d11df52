import type { Handler } from "../../generated/handlers.ts";
import { checkClientLink } from "../crm/index.ts";
import { checkEventTimes } from "./event-times.ts";
import { eventRows } from "./rows.ts";

export const handler: Handler<"calendar_event_create"> = async (input, ctx) => {
  checkEventTimes(input);
  await checkClientLink(ctx, input.clientId);
  return { event: await eventRows.insert(ctx, input) };
};
