import { refuseStaleEdit } from "svc";
import { checkedUrl } from "svc/outbound";
import type { Handler } from "../../generated/handlers.ts";
import { lockToManage } from "./access.ts";
import { checkedEvents } from "./checks.ts";
import { endpointRows } from "./rows.ts";
import { shownWebhook } from "./shown.ts";

export const handler: Handler<"webhook_update"> = async (input, ctx) => {
  const before = await lockToManage(ctx, input.id);
  const url = input.url === undefined ? before.url : checkedUrl(input.url, ctx.settings);
  refuseStaleEdit("this endpoint", before, input.expected, { url: input.url && url, events: input.events });
  const isMoved = url !== before.url;
  const endpoint = await endpointRows.update(ctx, before.id, {
    url,
    events: input.events && checkedEvents(ctx, input.events, before.events),
    // Otherwise a retry of an event that this member is denied could follow the endpoint to their URL.
    ...((isMoved || input.take_over) && {
      member_id: ctx.member?.id ?? null,
      chosen_at: new Date().toISOString(),
    }),
    failing_since: isMoved ? null : undefined,
  });
  return { webhook: await shownWebhook(ctx, endpoint) };
};
