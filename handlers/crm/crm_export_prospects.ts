import type { Handler } from "../../generated/handlers.ts";
import { exportProspects } from "./imports/prospects.ts";

export const handler: Handler<"crm_export_prospects"> = ({ format }, ctx) => exportProspects(ctx, format);
