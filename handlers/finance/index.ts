export { invoiceRows, paymentRows } from "./rows.ts";
export { invoiceIsOpen, invoices, payments } from "./tables.ts";
