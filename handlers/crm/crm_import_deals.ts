import type { Handler } from "../../generated/handlers.ts";
import { startImport } from "../imports/index.ts";
import { dealImporter } from "./imports/deals.ts";

export const handler: Handler<"crm_import_deals"> = (input, ctx) => startImport(ctx, dealImporter, input);
