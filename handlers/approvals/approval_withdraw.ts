import { decideCard } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { present } from "./present.ts";
import { visibleCard } from "./visibility.ts";

export const handler: Handler<"approval_withdraw"> = async ({ approval_id }, ctx) => {
  const { id } = await visibleCard(ctx, approval_id);
  return present(ctx, await decideCard(ctx, id, "withdrawn"));
};
