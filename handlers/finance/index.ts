export { invoiceRows, invoices, paymentRows, payments } from "../../generated/resources/finance.ts";
export { invoiceIsOpen } from "./open-invoices.ts";
