import { expect } from "vitest";
import { inputOf } from "../../support/examples.ts";
import { PASSWORD } from "../../support/people.ts";
import { callerFor } from "../../support/server.ts";
import { upload } from "../../support/uploads.ts";
import { signedIn } from "./installation.ts";

export const OWNER = "owner@example.com";
export const GOAL = "Say who you are";
export const FILE = Buffer.from("Zoë’s terms\r\nNet 30\r\n");
export const CONNECTOR_SECRET = "Bearer the-connector-secret";

/** Every call adds a receipt, and a restore closes cards. */
const LISTS_THAT_MOVE = ["receipt_list", "approval_list"];

/**
 * Fills a new installation with every kind of record: the demo's, those that the examples of its own `tools` make, and
 * those that need a person or a peer. It gives what a caller would have kept.
 */
export async function fill({ svc, serve }, tools, { receiver, remote }) {
  const { url, printed, stop } = await serve("--demo");
  const [, org, token, link] = await printed(/workspace is (\S+)\.[\s\S]*(svc_sk_\w+)[\s\S]*?(http\S+)/);
  const owner = callerFor(url, token);
  owner.upload = (...file) => upload(owner, () => {}, ...file);
  const webhook = await svc(
    `admin webhook create --org ${org} --url ${receiver.url} --events refund.paid,invoice.paid`,
  );

  const lists = [];
  for (const { name, doors, page, examples } of tools.values()) {
    if (!doors.includes("api") || examples[0].error) continue;
    try {
      const input = await inputOf(examples[0], owner, new Map(), tools);
      await owner.ok(name, input);
      if (page && !LISTS_THAT_MOVE.includes(name)) lists.push({ name, input });
    } catch (error) {
      // Examples are written for an empty workspace, so one may find its name taken by a record of the same kind.
      if (!error.message.includes("answered 409")) throw error;
    }
  }

  const browser = await signedIn(url, org, link);
  const submit = async (...form) => expect((await browser.act(...form)).status, form[0]).toBe(200);
  await submit("/app/account", "", { password: PASSWORD });
  await submit("/members", "invite", { email: "invited@example.com", role: "member", modules: "crm" });
  await submit("/connectors", "create", { slug: "desk", url: remote.url, secret: CONNECTOR_SECRET });
  const { run_id } = await owner.ok("run_start", { goal: GOAL });
  const statusOfRun = async () => (await owner.ok("run_get", { run_id })).run.status;
  await expect.poll(statusOfRun, { timeout: 60_000 }).toBe("completed");
  const { artifact_id } = await owner.upload("terms.txt", FILE);

  const notes = "A long note. ".repeat(2000);
  const { continuation } = await owner.ok("crm_create_client", { name: "Long", details: { notes } });
  const { invoices } = await owner.ok("finance_list_invoices", { status: "paid" });
  const request = [
    "refund_create",
    { invoice_id: invoices[0].id, amount_cents: 1 },
    { idempotencyKey: "first" },
  ];
  const answer = await owner.call(...request);
  const { invoice } = await owner.ok("finance_create_invoice", {
    invoice_number: "PAID-1",
    customer_name: "Bakery",
    currency: "GBP",
    total_cents: 100,
  });
  await owner.ok("finance_record_payment", { invoice_id: invoice.id, amount_cents: 100 });
  await expect
    .poll(() => receiver.requests.some(({ body }) => body.includes(invoice.id)), { timeout: 60_000 })
    .toBe(true);
  const { approval } = await owner.ok("refund_propose_payout", { refund_id: answer.data.refund.id });
  for (const list of lists) list.rows = await owner.all(list.name, list.input);
  await stop();
  return { org, token, webhook, lists, artifact_id, notes, continuation, request, answer, card: approval };
}
