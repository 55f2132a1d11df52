import { expect, test } from "vitest";
import { day, refusal } from "../support.ts";
import { useBooks } from "./books.ts";

const books = useBooks();
const { create, invoice, update, read, pay, voidPayment, events } = books;
const upsert = (plural, ...rows) => books.workspace.call(`finance_upsert_${plural}`, { rows });
const summary = (plural, input) => books.workspace.all(`finance_summarize_${plural}`, input);

test("an upsert keeps an invoice's rules", async () => {
  const [paying, voided] = [
    await invoice({ external_id: "a" }),
    await invoice({ external_id: "b", status: "void" }),
  ];
  await pay(paying, 100);
  for (const [row, cause] of [
    [{ external_id: "a", total_cents: 5 }, "has payments"],
    [{ external_id: "a", status: "paid" }, "Only a payment"],
    [{ external_id: "b", customer_name: "Other" }, "is void"],
  ])
    expect(await refusal(upsert("invoices", row), "STATE_CONFLICT")).toContain(cause);

  const history = {
    invoice_number: "H-1",
    customer_name: "A",
    currency: "eur",
    total_cents: 7,
    status: "paid",
  };
  const { data } = await upsert(
    "invoices",
    { external_id: "a", total_cents: 1000, due_date: "2026-09-30" },
    { external_id: "b", status: "void" },
    { external_id: "c", ...history },
  );
  expect(data).toMatchObject({ created: 1, updated: 1, unchanged: 1 });
  expect(await read(voided)).toEqual(voided);
  expect(await read(data.invoices[2])).toMatchObject({
    currency: "EUR",
    paid_cents: 7,
    outstanding_cents: 0,
  });
});

test("upserted payments are recorded once, settle their invoice, and keep their amount", async () => {
  const sent = await invoice();
  const rows = [400, 600].map((amount_cents) => ({
    external_id: `p${amount_cents}`,
    invoice_id: sent.id,
    amount_cents,
  }));
  await refusal(upsert("payments", ...rows, { ...rows[0], external_id: "more" }), "STATE_CONFLICT");
  expect([await read(sent), await events()]).toEqual([sent, []]);

  expect((await upsert("payments", ...rows)).data.created).toBe(2);
  expect((await upsert("payments", ...rows)).data.unchanged).toBe(2);
  expect(await read(sent)).toMatchObject({ status: "paid", paid_cents: 1000 });
  expect(await events()).toMatchObject([{ event: "invoice.paid" }]);
  expect(await refusal(upsert("payments", { ...rows[0], amount_cents: 1 }), "STATE_CONFLICT")).toContain(
    "amount_cents",
  );
});

test("the summaries say what is open and what came in, for each currency", async () => {
  const late = await invoice({ due_date: day(-1) });
  await pay(late, 300);
  await voidPayment((await pay(late, 50)).data.payment);
  for (const input of [
    {},
    { currency: "EUR", total_cents: 70 },
    { status: "draft" },
    { status: "void" },
    { status: "paid" },
  ])
    await invoice(input);

  expect(await summary("invoices", { status: "open" })).toEqual([
    { currency: "EUR", count: 1, total_cents: 70, paid_cents: 0, outstanding_cents: 70 },
    { currency: "GBP", count: 2, total_cents: 2000, paid_cents: 300, outstanding_cents: 1700 },
  ]);
  expect(await summary("invoices", { status: "overdue" })).toMatchObject([
    { count: 1, outstanding_cents: 700 },
  ]);
  expect(await summary("payments")).toEqual([{ currency: "GBP", count: 1, amount_cents: 300 }]);
  expect(await summary("payments", { status: "void" })).toMatchObject([{ amount_cents: 50 }]);
});

test("a status that does not exist is refused by the summary, where it would read as nothing owed", async () => {
  const { call, ok } = books.workspace;
  await invoice();
  for (const status of ["unpaid", ["open", "Overdue"]])
    expect(await refusal(call("finance_summarize_invoices", { status }), "INVALID_FIELD")).toContain(
      '"overdue"',
    );
  expect((await ok("finance_list_invoices", { status: "unpaid" })).invoices).toEqual([]);
});

test("a number is taken whatever its case and outer spaces, but its own invoice may respell it", async () => {
  const first = await invoice({ invoice_number: "A-1" });
  for (const invoice_number of ["a-1", "A-1 "])
    expect(await refusal(create({ invoice_number }), "STATE_CONFLICT")).toContain("invoice_number");
  expect((await update(first, { invoice_number: "a-1" })).data.invoice.invoice_number).toBe("a-1");
});

test.each([
  ["customer_name", "  "],
  ["currency", "ERU"],
  ["due_date", "0026-09-30"],
])("%s cannot be %j", async (field, value) => {
  expect(await refusal(create({ [field]: value }), "INVALID_FIELD")).toContain(field);
  expect(await refusal(update(await invoice(), { [field]: value }), "INVALID_FIELD")).toContain(field);
});
