import { sql } from "drizzle-orm";
import { equals, pagesOf } from "svc";
import type { Filter } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { visibleEvents } from "./access.ts";
import { shownDelivery } from "./shown.ts";
import { deliveries } from "./tables.ts";

const isAmong: Filter<string[]> = (events) => ({
  value: events.join(),
  where: (names) => sql`${deliveries.event} = any(string_to_array(${names}, ','))`,
});

const listDeliveries = pagesOf(deliveries, {
  filters: {
    id: equals(deliveries.id),
    webhook_id: equals(deliveries.webhook_id),
    status: equals(deliveries.status),
    events: isAmong,
  },
  descending: true,
});

export const handler: Handler<"webhook_delivery_list"> = async (input, ctx) => ({
  deliveries: (await listDeliveries(ctx, { ...input, events: visibleEvents(ctx) })).map(shownDelivery),
});
