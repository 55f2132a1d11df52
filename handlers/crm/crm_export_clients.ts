import type { Handler } from "../../generated/handlers.ts";
import { exportClients } from "./imports/clients.ts";

export const handler: Handler<"crm_export_clients"> = ({ format }, ctx) => exportClients(ctx, format);
