import type { Handler } from "../../generated/handlers.ts";
import { startImport } from "../imports/index.ts";
import { invoiceImporter } from "./imports/invoices.ts";

export const handler: Handler<"finance_import_invoices"> = (input, ctx) =>
  startImport(ctx, invoiceImporter, input);
