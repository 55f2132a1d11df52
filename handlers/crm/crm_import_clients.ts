import type { Handler } from "../../generated/handlers.ts";
import { startImport } from "../imports/index.ts";
import { clientImporter } from "./imports/clients.ts";

export const handler: Handler<"crm_import_clients"> = (input, ctx) => startImport(ctx, clientImporter, input);
