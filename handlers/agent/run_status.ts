import type { Handler } from "../../generated/handlers.ts";
import { visibleRun } from "./access.ts";
import { summaryOf } from "./rows.ts";

export const handler: Handler<"run_status"> = async ({ run_id }, ctx) =>
  summaryOf(await visibleRun(ctx, run_id));
