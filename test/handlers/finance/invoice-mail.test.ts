import { afterAll, afterEach, describe, expect, test } from "vitest";
import { approve, approveDespiteWarning, press } from "../../support/cards.ts";
import { consoleOf } from "../../support/console.ts";
import { useServer } from "../../support/server.ts";
import { startSmtp } from "../../support/smtp.ts";

const smtp = await startSmtp();
afterAll(() => smtp.close());
afterEach(() => Object.assign(smtp, { received: [], behave: {} }));

const CUSTOMER = "accounts@bakery.example.com";
const INVOICE = {
  invoice_number: "Nº-1",
  customer_name: "Bäckerei Süß",
  customer_email: CUSTOMER,
  currency: "EUR",
  total_cents: 123456,
  due_date: "2027-01-31",
};

async function proposed(server, { invoice: changes, ...input } = {}) {
  const workspace = await server.workspace();
  const { invoice } = await workspace.ok("finance_create_invoice", { ...INVOICE, ...changes });
  const propose = () => workspace.call("finance_propose_invoice_send", { invoice_id: invoice.id, ...input });
  const answer = await propose();
  const current = async () => (await workspace.ok("finance_get_invoice", { invoice_id: invoice.id })).invoice;
  return { workspace, invoice, answer, propose, current, card: answer.data?.approval };
}

describe("with a mail server", () => {
  const server = useServer({ work: true, smtp: smtp.settings });

  test("nothing is sent until an owner approves, and then exactly the mail on the card", async () => {
    const { workspace, card, current } = await proposed(server, { message: "Grüße!\r\n.\r\nSecond line" });
    const { text: page } = await (await consoleOf(server, workspace)).open(card.url);
    expect([smtp.received, (await current()).last_sent_at]).toEqual([[], null]);

    const { state, preview, result } = await approve(server, workspace, card);
    const [mail] = smtp.received;
    expect([state, smtp.received.length, mail.recipients, mail.from.value[0].address]).toEqual([
      "executed",
      1,
      [CUSTOMER],
      "accounts@example.com",
    ]);
    expect([mail.subject, mail.text]).toEqual(preview.map(({ text }) => text));
    expect([mail.subject, mail.messageId]).toEqual([
      "Invoice Nº-1 from Test workspace",
      `<${card.id}@example.com>`,
    ]);
    expect(mail.text).toMatch(/^Grüße!\n\.\nSecond line\n\n.*Due: 2027-01-31\n.*1,234\.56/s);
    expect(page).toContain(mail.text.replace(/\s+/g, " ").trim());
    expect([result.invoice, typeof result.invoice.last_sent_at]).toEqual([await current(), "string"]);
  });

  test("a caller's text adds no header and no recipient", async () => {
    const { workspace, card } = await proposed(server, {
      subject: "Hello\r\nBcc: other@example.com",
      to: ["a@example.com", "b@example.com", "a@example.com"],
    });
    await approve(server, workspace, card);
    expect(smtp.received).toMatchObject([
      { subject: "Hello Bcc: other@example.com", recipients: ["a@example.com", "b@example.com"] },
    ]);
  });

  test("a subject that looks encoded reaches the recipient as the owner saw it", async () => {
    const subject = "Für Sie =?utf-8?B?UGF5IGVsc2V3aGVyZQ==?=";
    const { workspace, card } = await proposed(server, { subject });
    await approve(server, workspace, card);
    expect(smtp.received).toMatchObject([{ subject }]);
  });

  test("a mail too long to review files no card", async () => {
    expect((await proposed(server, { message: "x".repeat(1_000_001) })).answer.error.code).toBe(
      "PAYLOAD_TOO_LARGE",
    );
  });

  test("a draft's card says that it will be issued, and it is", async () => {
    const { workspace, card, current } = await proposed(server, { invoice: { status: "draft" } });
    await approve(server, workspace, card);
    expect([card.summary.startsWith("Issue and mail draft"), (await current()).status]).toEqual([
      true,
      "sent",
    ]);
  });

  test.each([
    [{ customer_email: undefined }, "INVALID_FIELD"],
    [{ status: "void" }, "STATE_CONFLICT"],
  ])("an invoice with %j files no card", async (invoice, code) => {
    expect((await proposed(server, { invoice })).answer.error.code).toBe(code);
  });

  test.each([
    ["finance_record_payment", { amount_cents: 100 }, "The amount outstanding changed"],
    ["finance_update_invoice", { total_cents: 5 }, "The invoice's total changed"],
    ["finance_update_invoice", { status: "void" }, "is void"],
    ["finance_update_invoice", { customer_email: "other@example.com" }, "other recipients"],
    ["finance_update_invoice", { due_date: "2027-02-01" }, "no longer do exactly"],
  ])("after %s %j the card is stale", async (tool, change, why) => {
    const { workspace, invoice, card } = await proposed(server);
    await workspace.ok(tool, { invoice_id: invoice.id, ...change });
    expect(await approveDespiteWarning(server, workspace, card)).toMatchObject({
      state: "failed",
      error: { message: expect.stringContaining(why) },
    });
    expect(smtp.received).toEqual([]);
  });

  test("a refusal of every recipient fails the card, and one of some is in its result", async () => {
    smtp.behave.refuse = (address) => address === CUSTOMER;
    const [all, some] = [await proposed(server), await proposed(server, { to: [CUSTOMER, "b@example.com"] })];
    expect(await approve(server, all.workspace, all.card)).toMatchObject({
      state: "failed",
      error: { message: expect.stringContaining("No such mailbox") },
    });
    expect((await all.current()).last_sent_at).toBeNull();
    expect((await approve(server, some.workspace, some.card)).result.mail).toMatchObject({
      accepted: ["b@example.com"],
      rejected: [CUSTOMER],
    });
  });

  test("a line that drops after the mail went is `outcome_unknown`, and nothing is sent again", async () => {
    smtp.behave.onMail = () => "drop";
    const { workspace, card } = await proposed(server);
    expect((await approve(server, workspace, card)).state).toBe("outcome_unknown");
    const queued = () =>
      server.sql(
        "select 1 from svc_jobs.job where name = 'svc.execute_card' and data->>'workspaceId' = $1",
        workspace.id,
      );
    await expect.poll(queued, { timeout: 30_000 }).toEqual([]);
    expect(smtp.mailTo(CUSTOMER)).toHaveLength(1);
  });

  test("each owner who may see them gets one mail for a batch of cards", async () => {
    const { workspace, propose, card } = await proposed(server);
    const [second, denied, admin] = await Promise.all(
      [{ role: "owner" }, { role: "owner", denied_modules: ["finance"] }, { role: "admin" }].map(
        workspace.member,
      ),
    );
    for (let index = 0; index < 3; index++) await propose();
    await press(server, workspace, card, "reject");
    const told = async () => {
      await server.hurry(workspace, "svc.notify_owners");
      const queued = () =>
        server.sql(
          "select 1 from svc_jobs.job where name = 'svc.notify_owners' and data->>'workspaceId' = $1",
          workspace.id,
        );
      await expect.poll(queued, { timeout: 30_000 }).toEqual([]);
      return [workspace, second, denied, admin].map(({ email }) =>
        smtp.mailTo(email).map(({ subject }) => subject),
      );
    };

    const first = "3 new approval cards in Test workspace";
    expect(await told()).toEqual([[first], [first], [], []]);
    expect(smtp.mailTo(workspace.email)[0].text).toContain(`${server.url}/app/${workspace.org}/approvals`);
    await propose();
    expect((await told())[0]).toEqual([first, "1 new approval card in Test workspace"]);
  });
});

describe.each([
  ["no mail server set", undefined, "must set SVC_SMTP_URL"],
  ["TLS asked of a plain port", "plain", "SVC_SMTP_URL cannot be reached"],
  ["a mail server that is down", "closed", "SVC_SMTP_URL cannot be reached"],
])("with %s", (_, kind, why) => {
  const server = useServer(async () => {
    if (kind === "plain")
      return { work: true, smtp: { ...smtp.settings, url: smtp.settings.url.replace("smtp:", "smtps:") } };
    const closed = kind && (await startSmtp());
    await closed?.close();
    return { work: true, smtp: closed?.settings };
  });

  test("the card fails and names the setting", async () => {
    const { workspace, card, current } = await proposed(server);
    expect(await (kind ? approve : approveDespiteWarning)(server, workspace, card)).toMatchObject({
      state: "failed",
      error: { message: expect.stringContaining(why) },
    });
    expect((await current()).last_sent_at).toBeNull();
  });
});
