import type { Demo } from "../../generated/handlers.ts";
import { demoClients } from "../crm/index.ts";
import { dayFromToday } from "../workspace/index.ts";

const FIRST_NUMBER = 1041;
const DAYS_TO_PAY = 30;

const INVOICES = [
  { client: "florist", pounds: 650, dueIn: -70, received: 650 },
  { client: "brewery", pounds: 3400, dueIn: -24, received: 3400 },
  { client: "bakery", pounds: 1280, dueIn: -19 },
  { client: "ferries", pounds: 5400, dueIn: -6, received: 2000 },
  { client: "museum", pounds: 4800, dueIn: -2, status: "void" },
  { client: "museum", pounds: 4320, dueIn: 3 },
  { client: "brewery", pounds: 3400, dueIn: 21 },
  { client: "bakery", pounds: 760, dueIn: 30, status: "draft" },
] as const;

export const firstTool = "finance_list_invoices";

export const demo: Demo = async (call) => {
  const clientOf = await demoClients(call);
  for (const [index, entry] of INVOICES.entries()) {
    const client = clientOf(entry.client);
    const { invoice } = await call("finance_create_invoice", {
      invoice_number: `HLS-${FIRST_NUMBER + index}`,
      customer_name: client.name,
      customer_email: String(client.details?.email),
      clientId: client.id,
      currency: "GBP",
      total_cents: entry.pounds * 100,
      status: "status" in entry ? entry.status : "sent",
      issue_date: dayFromToday(entry.dueIn - DAYS_TO_PAY),
      due_date: dayFromToday(entry.dueIn),
    });
    if (!("received" in entry)) continue;
    await call("finance_record_payment", {
      invoice_id: invoice.id,
      amount_cents: entry.received * 100,
      payment_date: dayFromToday(entry.dueIn - 3),
      reference: "Bank transfer",
    });
  }
};
