import type { Handler, Recheck } from "../../generated/handlers.ts";
import { present } from "./present.ts";
import { recheckCards, visibleCard } from "./visibility.ts";

export const handler: Handler<"approval_get"> = async ({ approval_id }, ctx) =>
  present(ctx, await visibleCard(ctx, approval_id));

export const recheck: Recheck<"approval_get"> = ({ data }, ctx) => recheckCards(ctx, [data.approval]);
