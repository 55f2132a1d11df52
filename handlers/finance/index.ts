export { invoicePulse } from "./pulse.ts";
export { invoiceRows, paymentRows } from "./rows.ts";
export { invoices, payments } from "./tables.ts";
