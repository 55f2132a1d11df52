import type { Handler } from "../../generated/handlers.ts";
import { startImport } from "../imports/index.ts";
import { prospectImporter } from "./imports/prospects.ts";

export const handler: Handler<"crm_import_prospects"> = (input, ctx) =>
  startImport(ctx, prospectImporter, input);
