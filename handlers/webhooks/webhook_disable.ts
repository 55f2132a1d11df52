import type { Handler } from "../../generated/handlers.ts";
import { lockToManage } from "./access.ts";
import { disable } from "./disable.ts";
import { shownWebhook } from "./shown.ts";

export const handler: Handler<"webhook_disable"> = async ({ id }, ctx) => {
  const { disabled_reason } = await lockToManage(ctx, id);
  const reason = disabled_reason ?? `It was disabled by ${ctx.member?.email ?? "the operator"}.`;
  return { webhook: await shownWebhook(ctx, await disable(ctx, id, reason)) };
};
