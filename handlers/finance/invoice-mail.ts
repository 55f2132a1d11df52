import { money } from "svc";
import type { Invoice } from "../../generated/types.ts";

/** The card must show what is sent, and a header holds no line break. */
const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, " ").trim();

export function composeInvoiceMail(
  invoice: Invoice,
  business: string,
  given: { subject?: string; message?: string },
) {
  const amount = (cents: number) => money(cents, invoice.currency);
  const figures = [
    `Invoice ${oneLine(invoice.invoice_number)}`,
    `From: ${oneLine(business)}`,
    `For: ${oneLine(invoice.customer_name)}`,
    invoice.issue_date && `Issued: ${invoice.issue_date}`,
    invoice.due_date && `Due: ${invoice.due_date}`,
    `Total: ${amount(invoice.total_cents)}`,
    invoice.paid_cents > 0 && `Paid: ${amount(invoice.paid_cents)}`,
    `To pay: ${amount(invoice.outstanding_cents)}`,
  ];
  const paragraphs = [given.message?.replace(/\r\n?/g, "\n").trim(), figures.filter(Boolean).join("\n")];
  return {
    subject: oneLine(given.subject ?? "") || oneLine(`Invoice ${invoice.invoice_number} from ${business}`),
    text: `${paragraphs.filter(Boolean).join("\n\n")}\n`,
  };
}
