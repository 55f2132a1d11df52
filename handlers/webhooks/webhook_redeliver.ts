import type { Handler } from "../../generated/handlers.ts";
import { lockToManage, refuseDeniedEvents } from "./access.ts";
import { refuseDisabled } from "./checks.ts";
import { fillSlots } from "./jobs/line.ts";
import { deliveryRows } from "./rows.ts";
import { shownDelivery } from "./shown.ts";

export const handler: Handler<"webhook_redeliver"> = async ({ delivery_id }, ctx) => {
  const { webhook_id, event } = await deliveryRows.get(ctx, delivery_id);
  refuseDeniedEvents(ctx, [event]);
  refuseDisabled(ctx, await lockToManage(ctx, webhook_id));
  // Read again, now that no job can change it.
  const { status, failures } = await deliveryRows.get(ctx, delivery_id);
  if (status === "waiting" || status === "sending")
    throw ctx.error("STATE_CONFLICT", "This delivery is on its way already. Wait for that attempt to end.");
  await deliveryRows.update(ctx, delivery_id, {
    status: "waiting",
    failures: status === "retrying" ? failures : 0,
    next_attempt_at: null,
    stopped_reason: null,
  });
  await fillSlots(ctx, webhook_id);
  return { delivery: shownDelivery(await deliveryRows.get(ctx, delivery_id)) };
};
