import type { CardGuard } from "svc";

/** A mail's card quotes its invoice, and the scope to propose it is no right to read that. */
const quotingUnreadableInvoices: CardGuard = async (cards, reader) =>
  reader.mayCall("finance_get_invoice")
    ? []
    : cards.filter(({ tool }) => tool === "finance_propose_invoice_send");

export { histories } from "../history.ts";

export const cardGuards = [quotingUnreadableInvoices];
