import type { Handler } from "../../generated/handlers.ts";
import { lockToManage } from "./access.ts";
import { endpointRows } from "./rows.ts";
import { shownWebhook } from "./shown.ts";

const AFRESH = { status: "active", disabled_reason: null, failing_since: null } as const;

export const handler: Handler<"webhook_enable"> = async ({ id }, ctx) => {
  const before = await lockToManage(ctx, id);
  const endpoint = before.status === "active" ? before : await endpointRows.update(ctx, id, AFRESH);
  return { webhook: await shownWebhook(ctx, endpoint) };
};
