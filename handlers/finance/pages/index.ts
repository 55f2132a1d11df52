import { invoicesPage } from "./invoices.ts";

export const pages = [invoicesPage];
