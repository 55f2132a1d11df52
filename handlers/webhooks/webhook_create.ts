import { checkedUrl } from "svc/outbound";
import { v7 as newId } from "uuid";
import type { Handler } from "../../generated/handlers.ts";
import { checkedEvents } from "./checks.ts";
import { MOST_ENDPOINTS } from "./limits.ts";
import { endpointRows } from "./rows.ts";
import { newSecret } from "./secrets.ts";
import { endpoints } from "./tables.ts";

export const handler: Handler<"webhook_create"> = async (input, ctx) => {
  const [url, events] = [checkedUrl(input.url, ctx.settings), checkedEvents(ctx, input.events)];
  if ((await ctx.db.$count(endpoints)) >= MOST_ENDPOINTS)
    throw ctx.error("STATE_CONFLICT", `A workspace can have ${MOST_ENDPOINTS} endpoints. Delete one first.`);
  const id = newId();
  const { secret, encrypted } = newSecret(ctx, id);
  await endpointRows.insert(ctx, { id, url, events, member_id: ctx.member?.id, secret: encrypted });
  return { id, secret };
};
