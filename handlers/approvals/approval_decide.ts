import { decideCard } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { present } from "./present.ts";
import { visibleCard } from "./visibility.ts";

export const handler: Handler<"approval_decide"> = async ({ approval_id, decision, reason }, ctx) => {
  const { id } = await visibleCard(ctx, approval_id);
  return present(ctx, await decideCard(ctx, id, decision, reason));
};
