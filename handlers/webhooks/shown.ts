import type { ReadContext } from "svc";
import type { Webhook, WebhookDelivery } from "../../generated/types.ts";
import { receivingRule } from "./access.ts";
import type { Delivery, Endpoint } from "./rows.ts";
import { stillSigning } from "./secrets.ts";

type Context = Pick<ReadContext, "db" | "catalog">;

/** A function that shows any of these endpoints, less its secrets. */
export async function showing(ctx: Context, some: Endpoint[]): Promise<(endpoint: Endpoint) => Webhook> {
  const mayReceive = await receivingRule(ctx, some);
  return (endpoint) => {
    const { secret: _secret, retiring_secrets: _retiring, chosen_at: _chosen, ...rest } = endpoint;
    return {
      ...rest,
      withheld_events: endpoint.events.filter((event) => !mayReceive(endpoint, event)),
      overlap_ends_at: stillSigning(endpoint).at(-1)?.until ?? null,
    };
  };
}

export async function shownWebhook(ctx: Context, endpoint: Endpoint): Promise<Webhook> {
  return (await showing(ctx, [endpoint]))(endpoint);
}

export function shownDelivery(delivery: Delivery): WebhookDelivery {
  const { turn: _turn, failures: _failures, updated_at: _updated, ...rest } = delivery;
  return rest;
}
