import { beforeEach, expect, test } from "vitest";
import { useServer } from "../../support/server.ts";
import { day, hoursFromNow, refusal } from "../support.ts";

const server = useServer();
let workspace;
beforeEach(async () => {
  workspace = await server.workspace();
});

const pulse = async (caller = workspace) => (await caller.ok("business_pulse")).pulse;
const sinceMonday = () => (new Date().getUTCDay() + 6) % 7;

test("invoices count while open: overdue before today, and due through the seventh day", async () => {
  const uncounted = [{ status: "draft" }, { status: "paid" }, { status: "void" }, { total_cents: 0 }];
  const invoices = [
    ...[-40, -1, 0, 1, 7, 8].map((days) => ({ due_date: day(days) })),
    ...uncounted.flatMap((input) => [-1, 1].map((days) => ({ ...input, due_date: day(days) }))),
    {},
  ];
  for (const [index, input] of invoices.entries()) {
    await workspace.ok("finance_create_invoice", {
      invoice_number: `${index}`,
      customer_name: "A",
      currency: "GBP",
      total_cents: 1,
      ...input,
    });
  }
  expect((await pulse()).invoices).toEqual({ overdue: 2, due_within_7_days: 3 });
});

test("work items count while open: overdue before today, and due through Sunday", async () => {
  const sunday = 6 - sinceMonday();
  for (const input of [
    { due_date: day(-1) },
    { due_date: day(0), status: "in_progress" },
    { due_date: day(sunday) },
    { due_date: day(sunday + 1) },
    { due_date: day(-1), status: "done" },
    { due_date: day(0), status: "cancelled" },
    {},
  ]) {
    await workspace.ok("work_item_create", { title: "Task", ...input });
  }
  expect((await pulse()).work_items).toEqual({ overdue: 1, due_this_week: 2 });
});

test("prospects are new from Monday, and in motion by status", async () => {
  const monday = `${day(-sinceMonday())}T00:00:00.000Z`;
  const lastWeek = new Date(Date.parse(monday) - 1).toISOString();
  for (const [status, createdAt] of Object.entries({
    new: monday,
    contacted: monday,
    waitlist: lastWeek,
    qualified: lastWeek,
    design_partner: lastWeek,
    converted: lastWeek,
    lost: lastWeek,
  })) {
    const { prospect } = await workspace.ok("prospect_create", { name: status, status });
    await server.sql("update crm_prospects set created_at = $1 where id = $2", createdAt, prospect.id);
  }
  expect((await pulse()).prospects).toEqual({ new_this_week: 2, in_motion: 3 });
});

test("events count if they are scheduled to start within 24 hours", async () => {
  for (const [hours, status] of [[-0.1], [0.5], [23.9], [24.5], [2, "cancelled"]]) {
    await workspace.ok("calendar_event_create", { title: "Call", starts_at: hoursFromNow(hours), status });
  }
  expect((await pulse()).events).toEqual({ next_24_hours: 2 });
});

test.each([
  [[], ["approvals", "invoices", "work_items", "prospects", "events"]],
  [["finance"], ["approvals", "work_items", "prospects", "events"]],
  [["crm"], ["approvals", "invoices", "work_items", "events"]],
  [["approvals"], ["invoices", "work_items", "prospects", "events"]],
])("a member denied %j gets %j", async (denied_modules, parts) => {
  expect(Object.keys(await pulse(await workspace.member({ denied_modules })))).toEqual(parts);
});

test("a stored pulse is not replayed once one of its modules is denied", async () => {
  const member = await workspace.member({ denied_modules: ["crm"] });
  const call = () => member.call("business_pulse", {}, { idempotencyKey: "morning" });
  const { text } = await call();
  expect((await call()).text).toBe(text);
  await workspace.admin("workspace_member_set", { email: member.email, denied_modules: ["finance"] });
  await refusal(call(), "FORBIDDEN");
});
