import type { Handler } from "../../generated/handlers.ts";
import { assertActive } from "../artifacts/index.ts";
import { lockView } from "./access.ts";
import { summaryOf } from "./present.ts";
import { viewRows } from "./rows.ts";

export const handler: Handler<"view_placement_set"> = async ({ id, placement }, ctx) => {
  const { artifact } = await lockView(ctx, id);
  if (placement === "dashboard") assertActive(artifact);
  return { view: summaryOf({ artifact, view: await viewRows.update(ctx, artifact.id, { placement }) }) };
};
