import type { Handler } from "../../generated/handlers.ts";
import { lockToManage } from "./access.ts";
import { refuseDisabled } from "./checks.ts";
import { addDelivery } from "./jobs/fan-out.ts";
import { deliveryRows } from "./rows.ts";
import { shownDelivery } from "./shown.ts";
import { TEST_EVENT } from "./test-event.ts";

export const handler: Handler<"webhook_send_test"> = async (input, ctx) => {
  const endpoint = await lockToManage(ctx, input.id);
  refuseDisabled(ctx, endpoint);
  const event = { name: TEST_EVENT, at: new Date().toISOString(), data: { webhook_id: endpoint.id } };
  return { delivery: shownDelivery(await deliveryRows.get(ctx, await addDelivery(ctx, endpoint.id, event))) };
};
