import { expect, test } from "vitest";
import { atOnce, day, outcomes, pluck, refusal, times } from "../support.ts";
import { useBooks } from "./books.ts";

const books = useBooks();
const { invoice, update, read, pay, voidPayment, events } = books;
const paymentsOf = ({ id }, status) =>
  books.workspace.all("finance_list_payments", { invoice_id: id, status });

test("invoice.paid fires on the payment that settles, and not on its replay", async () => {
  const sent = await invoice({ invoice_number: "Nº-1" });
  expect((await pay(sent, 400)).data).toMatchObject({
    invoice: { status: "sent", paid_cents: 400, outstanding_cents: 600, first_settled_at: null },
    payment: { amount_cents: 400, currency: "GBP", payment_date: day(0), status: "recorded" },
  });
  expect(await events()).toEqual([]);

  const settling = await pay(sent, 600, { idempotencyKey: "rest" });
  expect(settling.data.invoice).toMatchObject({ status: "paid", outstanding_cents: 0 });
  expect((await pay(sent, 600, { idempotencyKey: "rest" })).text).toBe(settling.text);
  expect(await events()).toEqual([
    {
      event: "invoice.paid",
      data: {
        id: sent.id,
        invoice_number: "Nº-1",
        status: "paid",
        currency: "GBP",
        total_cents: 1000,
        paid_cents: 1000,
      },
    },
  ]);
});

test.each([
  [{ status: "draft" }],
  [{ status: "paid" }],
  [{ status: "void" }],
  [{ total_cents: 0 }],
  [{ total_cents: 99 }],
])("an invoice with %j refuses 100 and stays as it was", async (input) => {
  const before = await invoice(input);
  await refusal(pay(before, 100), "STATE_CONFLICT");
  expect([await read(before), await paymentsOf(before), await events()]).toEqual([before, [], []]);
});

test("the largest amounts stay exact", async () => {
  const most = Number.MAX_SAFE_INTEGER;
  const huge = await invoice({ total_cents: most });
  expect((await pay(huge, most - 1)).data.invoice.outstanding_cents).toBe(1);
  await refusal(pay(huge, most), "STATE_CONFLICT");
  await refusal(pay(huge, most + 1), "INVALID_FIELD");
  expect((await pay(huge, 1)).data.invoice).toMatchObject({ status: "paid", paid_cents: most });
});

test("racing payments never overpay, and settle once", async () => {
  const sent = await invoice();
  const answers = await atOnce(20, () => pay(sent, 100));
  expect(outcomes(answers)).toEqual([...times(10, "STATE_CONFLICT"), ...times(10, "ok")]);
  expect(await read(sent)).toMatchObject({ status: "paid", paid_cents: 1000 });
  expect(await paymentsOf(sent)).toHaveLength(10);
  expect(await events()).toHaveLength(1);
});

test("an invoice is never both voided and paid", async () => {
  for (let round = 0; round < 10; round++) {
    const sent = await invoice();
    const answers = await Promise.all([pay(sent, 300), update(sent, { status: "void" })]);
    expect(outcomes(answers)).toEqual(["STATE_CONFLICT", "ok"]);
  }
});

test("a voided payment reopens its invoice, and settling again fires nothing more", async () => {
  const sent = await invoice();
  const first = (await pay(sent, 1000)).data;
  expect((await voidPayment(first.payment)).data.invoice).toMatchObject({
    status: "sent",
    outstanding_cents: 1000,
  });
  const second = (await pay(sent, 1000)).data;

  expect(second.invoice).toMatchObject({ status: "paid", first_settled_at: first.payment.created_at });
  expect(pluck(await paymentsOf(sent), "status")).toEqual(["recorded", "void"]);
  expect(await events()).toHaveLength(1);
});

test("the paid amount is the sum of what stands, after voids race payments", async () => {
  const sent = await invoice();
  const { payment } = (await pay(sent, 500)).data;
  const answers = await atOnce(12, (index) => (index % 2 ? voidPayment(payment) : pay(sent, 50)));
  expect(outcomes(answers)).toEqual([...times(5, "STATE_CONFLICT"), ...times(7, "ok")]);
  expect(pluck(await paymentsOf(sent, "recorded"), "amount_cents")).toEqual(times(6, 50));
  expect((await read(sent)).paid_cents).toBe(300);
});
