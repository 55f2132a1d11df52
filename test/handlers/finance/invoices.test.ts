import { expect, test } from "vitest";
import { atOnce, day, outcomes, pluck, refusal, times } from "../support.ts";
import { useBooks } from "./books.ts";

const books = useBooks();
const { create, invoice, update, read, pay, voidPayment, events } = books;

test.each([
  [{}, { status: "sent", paid_cents: 0, outstanding_cents: 1000, due_date: null }],
  [
    { currency: "jpy", total_cents: 0 },
    { status: "sent", currency: "JPY", outstanding_cents: 0 },
  ],
  [{ status: "paid" }, { status: "paid", paid_cents: 1000, outstanding_cents: 0, first_settled_at: null }],
  [{ status: "draft" }, { paid_cents: 0, outstanding_cents: 1000 }],
  [{ status: "void" }, { paid_cents: 0, outstanding_cents: 0 }],
])("an invoice created with %j fires nothing", async (input, expected) => {
  expect(await invoice(input)).toMatchObject(expected);
  expect(await events()).toEqual([]);
});

test("a number is used once, even by calls that race", async () => {
  const answers = await atOnce(8, () => create({ invoice_number: "Nº-1" }));
  expect(outcomes(answers)).toEqual([...times(7, "STATE_CONFLICT"), "ok"]);
  expect(await refusal(update(await invoice(), { invoice_number: "Nº-1" }), "STATE_CONFLICT")).toContain(
    "Nº-1",
  );
});

test("the list filters by state, by what is owed, and by text", async () => {
  for (const [invoice_number, input] of Object.entries({
    late: { due_date: day(-1), customer_name: "50% Off Ltd" },
    today: { due_date: day(0) },
    undated: {},
    zero: { due_date: day(-1), total_cents: 0 },
    draft: { due_date: day(-1), status: "draft" },
    paid: { due_date: day(-1), status: "paid" },
    void: { due_date: day(-1), status: "void" },
  })) {
    await invoice({ invoice_number, ...input });
  }
  const numbers = async (filters) =>
    pluck(await books.workspace.all("finance_list_invoices", { limit: 2, ...filters }), "invoice_number");

  expect(await numbers({ limit: 1e21 })).toEqual([
    "void",
    "paid",
    "draft",
    "zero",
    "undated",
    "today",
    "late",
  ]);
  expect(await numbers({ status: "sent" })).toEqual(["zero", "undated", "today", "late"]);
  expect(await numbers({ status: "open" })).toEqual(["undated", "today", "late"]);
  expect(await numbers({ status: "overdue" })).toEqual(["late"]);
  expect(await numbers({ status: "paid" })).toEqual(["paid"]);
  expect(await numbers({ status: "constructor" })).toEqual([]);
  expect(await numbers({ search: "%" })).toEqual(["late"]);
  expect(await numbers({ search: "UNDAT", status: "open" })).toEqual(["undated"]);
});

test("an unpaid invoice can change freely, but not to paid", async () => {
  const draft = await invoice({ status: "draft", due_date: day(3), customer_email: "a@example.com" });
  const changes = { status: "sent", total_cents: 70, due_date: null, customer_email: null };
  expect((await update(draft, { ...changes, currency: "eur" })).data.invoice).toMatchObject({
    ...changes,
    currency: "EUR",
    outstanding_cents: 70,
  });
  expect(await refusal(update(draft, { status: "paid" }), "STATE_CONFLICT")).toContain(
    "finance_record_payment",
  );
});

test("a payment fixes the total, currency and status until it is voided", async () => {
  const sent = await invoice();
  const { payment } = (await pay(sent, 400)).data;
  for (const changes of [
    { total_cents: 400 },
    { currency: "EUR" },
    { status: "draft" },
    { status: "void" },
  ]) {
    expect(await refusal(update(sent, changes), "STATE_CONFLICT")).toContain(Object.keys(changes)[0]);
  }
  const echoed = { total_cents: 1000, currency: "gbp", status: "sent", due_date: day(9) };
  expect((await update(sent, echoed)).data.invoice).toMatchObject({ due_date: day(9), paid_cents: 400 });

  await voidPayment(payment);
  expect((await update(sent, { status: "void" })).data.invoice.outstanding_cents).toBe(0);
});

test("a void invoice never changes again", async () => {
  const voided = await invoice({ status: "void" });
  await refusal(update(voided, { status: "sent" }), "STATE_CONFLICT");
  await refusal(update(voided, { customer_name: "Another" }), "STATE_CONFLICT");
  expect((await update(voided, { status: "void" })).data.invoice).toEqual(voided);
});

test("a mistake in paid history can be corrected, without an event", async () => {
  const history = await invoice({ status: "paid" });
  await update(history, { total_cents: 1200 });
  expect(await read(history)).toMatchObject({ status: "paid", paid_cents: 1200, outstanding_cents: 0 });
  await update(history, { status: "sent" });
  expect(await read(history)).toMatchObject({ status: "sent", paid_cents: 0, outstanding_cents: 1200 });
  expect(await events()).toEqual([]);
});
