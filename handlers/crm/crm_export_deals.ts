import type { Handler } from "../../generated/handlers.ts";
import { exportDeals } from "./imports/deals.ts";

export const handler: Handler<"crm_export_deals"> = ({ format }, ctx) => exportDeals(ctx, format);
