import {
  areAlike,
  areFarApart,
  fingerprintOf,
  type Judge,
  type Profile,
  sourceIdOf,
} from "../../imports/index.ts";

type Numbered = Partial<Record<"invoice_number" | "customer_name" | "issue_date" | "status", unknown>>;

/** A draft may have no number yet, and then goes by its id. */
export const isUnnumbered = ({ invoice_number, status }: Numbered, sourceId: unknown) =>
  status === "draft" && invoice_number === sourceId;

/** By this an invoice without an id is still found once it has been renumbered here. */
export const invoiceFingerprint = ({ invoice_number, customer_name, issue_date }: Numbered) =>
  fingerprintOf([invoice_number, customer_name, issue_date]);

function isSameCustomer(row: Profile, invoice: Profile): boolean {
  if (row.name === "" || invoice.name === "" || areAlike(row.words, invoice.words)) return true;
  return ["customer_name", "customer_email"].some((field) => invoice.compare(row, field) === "agrees");
}

/** An invoice is known by its number, but another program, or another year, may have given that to a different one. */
export const isSameInvoice: Judge = (row, invoice, link) => {
  if (!isSameCustomer(row, invoice)) return false;
  const { source_id } = row.values;
  const isDraft = invoice.values.status === "draft";
  if (!isDraft && areFarApart(row, invoice, "issue_date")) return false;
  const hasTotal = invoice.hasHad(row, "total_cents");
  if (link === "id")
    return (
      invoice.compare(row, "invoice_number") === "agrees" ||
      isUnnumbered(invoice.values, source_id) ||
      (isUnnumbered(row.values, source_id) && hasTotal)
    );
  const held = sourceIdOf(invoice.values._source_id);
  return hasTotal || source_id === undefined || held === undefined || held === source_id;
};
