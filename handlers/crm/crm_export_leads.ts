import type { Handler } from "../../generated/handlers.ts";
import { exportLeads } from "./imports/leads.ts";

export const handler: Handler<"crm_export_leads"> = ({ format }, ctx) => exportLeads(ctx, format);
