import type { Handler } from "../../generated/handlers.ts";
import { startImport } from "../imports/index.ts";
import { leadImporter } from "./imports/leads.ts";

export const handler: Handler<"crm_import_leads"> = (input, ctx) => startImport(ctx, leadImporter, input);
