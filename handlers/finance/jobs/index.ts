import { importJob } from "../../imports/index.ts";
import { invoiceImporter } from "../imports/invoices.ts";

export const jobs = [importJob(invoiceImporter)];
