import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { startReceiver } from "../../support/receiver.ts";

export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });

export async function payInvoice(caller, invoice_number = randomUUID()) {
  const input = { invoice_number, customer_name: "Alder", currency: "EUR", total_cents: 500 };
  const { invoice } = await caller.ok("finance_create_invoice", input);
  await caller.ok("finance_record_payment", { invoice_id: invoice.id, amount_cents: 500 });
  return invoice;
}

/** An endpoint that the operator registered, with a receiver behind it. */
export async function newEndpoint(workspace, answer, events = ["invoice.paid"]) {
  const receiver = await startReceiver(answer);
  const { id, secret } = await workspace.admin("webhook_create", { url: receiver.url, events });
  return Object.assign(receiver, { id, secret }, viewsOf(workspace, id));
}

export function viewsOf(workspace, id) {
  const log = async () => (await workspace.admin("webhook_delivery_list", { webhook_id: id })).deliveries;
  return {
    log,
    shown: async () => (await workspace.admin("webhook_get", { id })).webhook,
    /** The newest delivery, once it has this status after this many attempts. */
    async reaches(status, attempts = 1) {
      await eventually(async () => (await log()).map((one) => [one.status, one.attempts.length])[0]).toEqual([
        status,
        attempts,
      ]);
      return (await log())[0];
    },
  };
}
