import type { Handler, Recheck } from "../../generated/handlers.ts";
import { assertStillShown, visibleView } from "./access.ts";
import { present } from "./present.ts";

export const handler: Handler<"artifact_get_view"> = async ({ id, version }, ctx) => {
  const found = await visibleView(ctx, id);
  return present(ctx, found, { number: version ?? found.view.published_version ?? undefined });
};

export const recheck: Recheck<"artifact_get_view"> = ({ data }, ctx) => assertStillShown(ctx, data.view);
