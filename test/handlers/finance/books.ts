import { beforeEach } from "vitest";
import { useServer } from "../../support/server.ts";

/** A fresh workspace for each test, with shorthands for its books. */
export function useBooks() {
  const server = useServer();
  let count = 0;
  const call = (tool, input, options) => books.workspace.call(tool, input, options);
  const books = {
    workspace: undefined,
    create: (input) =>
      call("finance_create_invoice", {
        invoice_number: `INV-${++count}`,
        customer_name: "Bakery",
        currency: "GBP",
        total_cents: 1000,
        ...input,
      }),
    invoice: async (input) => (await books.create(input)).data.invoice,
    update: ({ id }, changes) => call("finance_update_invoice", { invoice_id: id, ...changes }),
    read: async ({ id }) => (await call("finance_get_invoice", { invoice_id: id })).data.invoice,
    pay: ({ id }, amount_cents, options) =>
      call("finance_record_payment", { invoice_id: id, amount_cents }, options),
    voidPayment: ({ id }) => call("finance_void_payment", { payment_id: id }),
    events: async () =>
      (await books.workspace.rows("svc_outbox")).map(({ event, data }) => ({ event, data })),
  };
  beforeEach(async () => {
    books.workspace = await server.workspace();
  });
  return books;
}
