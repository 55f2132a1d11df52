import { readFileSync } from "node:fs";
import { afterAll, afterEach, expect, test } from "vitest";
import { timeInWords } from "../../../runtime/text/time-zone.ts";
import { approve, approveDespiteWarning, approveUnchecked, press, settled } from "../../support/cards.ts";
import { consoleOf } from "../../support/console.ts";
import { useServer } from "../../support/server.ts";
import { startSmtp } from "../../support/smtp.ts";
import { held, mail, newInvoice } from "../agent/support.ts";

const smtp = await startSmtp();
afterAll(() => smtp.close());
afterEach(() => Object.assign(smtp, { behave: {} }));
const server = useServer({ work: true, smtp: smtp.settings });

async function withCards(count) {
  const workspace = await server.workspace();
  const invoice = await newInvoice(workspace);
  const propose = async (input) => (await workspace.ok(...mail(invoice, input))).approval;
  // Neither the text nor the spelling of the id makes it another invoice.
  const cards = [await propose({ invoice_id: invoice.id.toUpperCase() })];
  while (cards.length < count) cards.push(await propose({ message: `Reminder ${cards.length}` }));
  const owner = await consoleOf(server, workspace);
  const textOf = async (card) => (await owner.open(card.url)).text;
  return {
    workspace,
    invoice,
    propose,
    cards,
    textOf,
    sent: () => smtp.mailTo(invoice.customer_email).length,
  };
}

const STALE = { state: "failed", error: { message: expect.stringContaining("This card is stale") } };

test("sending makes the other card stale, and each waiting card says when the invoice was last mailed", async () => {
  const { workspace, propose, cards, textOf, sent } = await withCards(2);
  expect(await textOf(cards[1])).toContain("Last mailed Never");
  const { last_sent_at } = (await approve(server, workspace, cards[0])).result.invoice;
  const lastMailed = `Last mailed ${timeInWords(last_sent_at, "UTC")}`;
  expect(await textOf(cards[1])).toMatch(new RegExp(`The invoice's last mailing changed.*${lastMailed}`));
  expect(await textOf(cards[1])).toMatch(/Reject Approve anyway$/);
  expect([await approveDespiteWarning(server, workspace, cards[1]), sent()]).toMatchObject([STALE, 1]);

  const reminder = await propose();
  expect(await textOf(reminder)).toContain(lastMailed);
  expect([(await approve(server, workspace, reminder)).state, sent()]).toEqual(["executed", 2]);
});

test("of cards that are approved at once, one sends", async () => {
  for (let round = 0; round < 3; round++) {
    const { workspace, cards, sent } = await withCards(6);
    const done = await Promise.all(cards.map((card) => approveUnchecked(server, workspace, card)));
    expect([done.filter(({ state }) => state === "executed").length, sent()]).toEqual([1, 1]);
  }
});

test("of cards that are ticked together, the first is approved and the other keeps waiting", async () => {
  const { workspace, cards, sent } = await withCards(2);
  const owner = await consoleOf(server, workspace);
  const { text } = await owner.act("/approvals", "decide", { do: "approve", id: cards.map(({ id }) => id) });
  expect(text).toContain("Approved 1 card. Left out 1");
  const states = [(await settled(workspace, cards[0])).state, (await settled(workspace, cards[1])).state];
  expect([states, sent()]).toEqual([["executed", "pending"], 1]);
});

test("a card does not send while another's mail is under way", async () => {
  const { workspace, cards, sent } = await withCards(2);
  const answer = held();
  smtp.behave.onMail = () => (sent() === 1 ? answer() : undefined);
  await press(server, workspace, cards[0], "approve");
  await answer.asked;
  const second = await approveDespiteWarning(server, workspace, cards[1]);
  answer.release();
  expect([second, (await settled(workspace, cards[0])).state, sent()]).toMatchObject([STALE, "executed", 1]);
});

test("a mail that may have gone makes the other card stale, and a new card warns of it", async () => {
  const { workspace, propose, cards, textOf, sent } = await withCards(2);
  smtp.behave.onMail = () => "drop";
  expect((await approve(server, workspace, cards[0])).state).toBe("outcome_unknown");
  smtp.behave = {};
  expect([await approveDespiteWarning(server, workspace, cards[1]), sent()]).toMatchObject([STALE, 1]);

  const anew = await propose();
  await press(server, workspace, cards[0], "dismiss");
  expect(await textOf(anew)).toMatch(/Last mailed Perhaps .*\d\d:\d\d/);
  expect([(await approve(server, workspace, anew)).state, sent()]).toEqual(["executed", 2]);
});

test("a mail that was refused leaves the other card good", async () => {
  const { workspace, cards, sent } = await withCards(2);
  smtp.behave.refuse = () => true;
  expect((await approve(server, workspace, cards[0])).state).toBe("failed");
  smtp.behave = {};
  expect([(await approve(server, workspace, cards[1])).state, sent()]).toEqual(["executed", 1]);
});

/** Stores the workspace's cards as they were before they had a target, and migrates them. */
async function migrateFromNoTarget({ id }) {
  await server.sql(
    `update svc_cards set target = null, finished_at = null, unreached = '{}', rests_on = rests_on - $2::text
    where workspace_id = $1`,
    id,
    "The invoice's last mailing",
  );
  const file = new URL("../../../handlers/migrations/0002_invoice_mail_cards.sql", import.meta.url);
  await server.sql(readFileSync(file, "utf8").replace(/;\s*$/, " AND workspace_id = $1"), id);
}

test("of two waiting cards from before targets, the first still sends and the second is stale", async () => {
  const { workspace, cards, textOf, sent } = await withCards(2);
  await migrateFromNoTarget(workspace);
  expect(await textOf(cards[0])).toContain("Last mailed Never");
  expect((await approve(server, workspace, cards[0])).state).toBe("executed");
  expect([await approveDespiteWarning(server, workspace, cards[1]), sent()]).toMatchObject([STALE, 1]);
});

test("a mail from before targets makes its twin stale, and shows whom it missed", async () => {
  const { workspace, invoice, propose, cards, sent } = await withCards(1);
  smtp.behave.refuse = (address) => address === "gone@example.com";
  await approve(server, workspace, await propose({ to: [invoice.customer_email, "gone@example.com"] }));
  await migrateFromNoTarget(workspace);
  expect(await workspace.all("approval_list", { needs_attention: true })).toMatchObject([
    { state: "executed", unreached: ["gone@example.com"] },
  ]);
  expect([await approveDespiteWarning(server, workspace, cards[0]), sent()]).toMatchObject([STALE, 1]);
});

test("a key that may propose the mail learns of the invoice only if it may read invoices", async () => {
  const workspace = await server.workspace();
  const invoice = await newInvoice(workspace);
  const learntWith = async (...more) => {
    const key = await workspace.key({ scopes: ["finance.invoices.propose", ...more] });
    const { approval } = await key.ok(...mail(invoice));
    await approve(server, workspace, approval);
    const card = (await key.ok("approval_get", { approval_id: approval.id })).approval;
    expect(card.state).toBe("executed");
    const seen = JSON.stringify([approval, card, await key.ok("approval_list", { detail: true })]);
    return [invoice.invoice_number, invoice.customer_email, "Bakery", "50.00"].filter((fact) =>
      seen.includes(fact),
    );
  };
  expect(await learntWith()).toEqual([]);
  expect(await learntWith("finance.invoices.read")).toHaveLength(4);
});
