import type { Handler } from "../../generated/handlers.ts";
import { type Replaced, replacing } from "./office/handler.ts";

export { recheckDerived as recheck } from "./derive.ts";

export const handler: Handler<"attachment_xlsx_replace", Replaced<{ stale_formulas: number }>> = replacing(
  "xlsx",
  ({ staleFormulas }) => ({ stale_formulas: staleFormulas }),
);
