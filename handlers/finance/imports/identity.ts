import { areAlike, daysBetween, type Judge } from "../../imports/index.ts";

/** Some businesses start their numbers again each year. */
const MOST_DAYS_APART = 180;

/** An invoice is known by its number, but another program, or another year, may have given that to a different one. */
export const isSameInvoice: Judge = (row, invoice, link) => {
  const agrees = (field: string) => invoice.compare(row, field) === "agrees";
  const isSameCustomer =
    row.name === "" ||
    invoice.name === "" ||
    agrees("customer_name") ||
    agrees("customer_email") ||
    areAlike(row.name, invoice.name);
  const { source_id } = row.values;
  if (link === "id") {
    const isUnnumbered = [row, invoice].some(({ values }) => values.invoice_number === source_id);
    return isSameCustomer && (isUnnumbered || agrees("invoice_number"));
  }
  if (!isSameCustomer) {
    const hasId = source_id === invoice.values._source_id;
    return agrees("total_cents") && (hasId || agrees("issue_date"));
  }
  const isRedated = invoice.compare(row, "issue_date") === "differs" && invoice.values.status !== "draft";
  return !isRedated || daysBetween(row, invoice, "issue_date") <= MOST_DAYS_APART;
};
