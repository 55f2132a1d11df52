import { money } from "svc";
import type { Sent } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { invoiceRows } from "../../generated/resources/finance.ts";
import { composeInvoiceMail } from "./invoice-mail.ts";
import { lastMailed, mailTargetOf } from "./last-mailed.ts";

export const handler: Handler<"finance_propose_invoice_send", Sent> = {
  async describe(input, ctx) {
    const invoice = await invoiceRows.get(ctx, input.invoice_id);
    if (invoice.status === "void")
      throw ctx.error("STATE_CONFLICT", "This invoice is void, so it cannot be sent.");
    const to = input.to ?? (invoice.customer_email === null ? [] : [invoice.customer_email]);
    if (to.length === 0)
      throw ctx.error("INVALID_FIELD", "to needs an address, because this invoice has no customer_email.");

    const { subject, text } = composeInvoiceMail(invoice, ctx.workspace.name, input);
    const amount = (cents: number) => money(cents, invoice.currency);
    const recipients = [...new Set(to)];
    const what = `${invoice.status === "draft" ? "Issue and mail draft" : "Mail"} invoice ${invoice.invoice_number}`;
    return {
      summary: `${what} (${amount(invoice.total_cents)}) to ${recipients.join(", ")}`,
      recipients,
      preview: [
        { label: "Subject", text: subject },
        { label: "Message", text },
      ],
      restsOn: {
        "The invoice's status": invoice.status,
        "The invoice's total": amount(invoice.total_cents),
        "The amount outstanding": amount(invoice.outstanding_cents),
        "The invoice's last mailing": invoice.last_sent_at ?? "never",
      },
      target: mailTargetOf(invoice),
    };
  },

  async ready(_, { canSendMail, error }) {
    if (!canSendMail)
      throw error("UNAVAILABLE", "No mail server is set up. Ask whoever runs this service to set one up.");
  },

  async notes({ invoice_id }, ctx) {
    const invoice = await invoiceRows.get(ctx, invoice_id);
    return [
      { label: "Customer", text: invoice.customer_name },
      { label: "Last mailed", text: await lastMailed(ctx, invoice) },
    ];
  },

  /** It sends the card's own text, not one composed again. */
  execute(_, { card, idempotencyKey, sendMail }) {
    const [subject = "", text = ""] = card.preview.map((part) => part.text);
    return sendMail({ to: card.recipients, subject, text, id: idempotencyKey });
  },

  async commit({ invoice_id }, mail, ctx) {
    const { status } = await invoiceRows.lock(ctx, invoice_id);
    const changes = {
      last_sent_at: new Date().toISOString(),
      status: status === "draft" ? "sent" : status,
    } as const;
    return { invoice: await invoiceRows.update(ctx, invoice_id, changes), mail };
  },
};
