import { verifyWebhook } from "../../../generated/client.ts";

function tally(items) {
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** A sentence for each thing that is not there exactly once. What is `unsure` may also be absent. */
function compare(noun, expected, found, unsure = []) {
  const [counts, known] = [tally(found), new Set([...expected, ...unsure])];
  return [
    ...[...new Set(expected)].filter((one) => !counts.has(one)).map((one) => `${noun} ${one} is lost`),
    ...[...counts].filter(([, count]) => count > 1).map(([one]) => `${noun} ${one} is doubled`),
    ...[...counts.keys()]
      .filter((one) => !known.has(one))
      .map((one) => `${noun} ${one} was never acknowledged`),
  ];
}

/** Holds what the callers were told against what the database has. It gives each difference as a sentence. */
export async function auditWrites({ acknowledged, unkeyed }, workspace) {
  const [clients, invoices, payments, receipts, events] = await Promise.all(
    ["crm_clients", "finance_invoices", "finance_payments", "svc_receipts", "svc_outbox"].map(workspace.rows),
  );
  const of = (tool) => acknowledged.filter((call) => call.tool === tool);
  const nameOfPayment = ({ invoice_id, amount_cents }) => `${invoice_id} ${amount_cents}`;
  const receiptIds = new Set(receipts.map(({ id }) => id));
  const receiptsByTool = tally(receipts.filter(({ outcome }) => outcome === "ok").map(({ tool }) => tool));
  const effects = {
    crm_create_client: clients,
    finance_create_invoice: invoices,
    finance_record_payment: payments,
  };
  const firstAnswers = new Map(acknowledged.toReversed().map(({ key, text }) => [key, text]));
  const numbers = of("finance_create_invoice").map(({ input }) => input.invoice_number);

  return [
    ...compare(
      "client",
      of("crm_create_client").map(({ input }) => input.name),
      clients.map(({ name }) => name),
      unkeyed,
    ),
    ...compare(
      "invoice",
      numbers,
      invoices.map(({ invoice_number }) => invoice_number),
    ),
    ...compare(
      "payment",
      of("finance_record_payment").map(({ input }) => nameOfPayment(input)),
      payments.map(nameOfPayment),
    ),
    ...compare(
      "event",
      numbers,
      events.filter(({ event }) => event === "invoice.paid").map(({ data }) => data.invoice_number),
    ),
    ...acknowledged
      .filter(({ data }) => !receiptIds.has(data.receipt.id))
      .map(({ tool, data }) => `receipt ${data.receipt.id} of ${tool} is lost`),
    ...Object.entries(effects)
      .filter(([tool, rows]) => (receiptsByTool.get(tool) ?? 0) !== rows.length)
      .map(([tool, rows]) => `${tool} has ${receiptsByTool.get(tool)} receipts for ${rows.length} effects`),
    ...acknowledged
      .filter(({ key, text }) => key && firstAnswers.get(key) !== text)
      .map(({ key }) => `key ${key} got two different answers`),
  ];
}

/** A delivery may arrive again after a crash, but only under the same id, by which its receiver knows it. */
export async function auditDeliveries({ acknowledged }, receiver, secret) {
  const events = await Promise.all(receiver.requests.map((request) => verifyWebhook({ ...request, secret })));
  return compare(
    "delivery for",
    acknowledged
      .filter(({ tool }) => tool === "finance_create_invoice")
      .map(({ input }) => input.invoice_number),
    [...new Map(events.map(({ id, data }) => [id, data.invoice_number])).values()],
  );
}
