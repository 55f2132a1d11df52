import { describe, expect, test } from "vitest";
import { press } from "../../support/cards.ts";
import { consoleOf, textOf } from "../../support/console.ts";
import { decideNow } from "../../support/leash.ts";
import { useServer } from "../../support/server.ts";
import { mail } from "../agent/support.ts";

// It has no worker and no mail server.
const server = useServer();

const INVOICE = {
  invoice_number: "INV-7",
  customer_name: "Alder",
  customer_email: "pay@example.com",
  status: "sent",
};
const newInvoice = async (workspace) =>
  (await workspace.ok("finance_create_invoice", { ...INVOICE, currency: "GBP", total_cents: 5000 })).invoice;

async function withKey() {
  const workspace = await server.workspace();
  const key = await workspace.key({ name: "Night robot", write_mode: "card" });
  const owner = await consoleOf(server, workspace);
  const hold = async (tool, input) => (await key.ok(tool, input)).approval;
  const clients = async (count) => {
    const ids = [];
    while (ids.length < count)
      ids.unshift((await hold("crm_create_client", { name: `No. ${ids.length}` })).id);
    return ids;
  };
  const states = async () => (await workspace.all("approval_list")).map(({ state }) => state);
  const rowOf = async ({ id }) =>
    textOf(
      new RegExp(`id="card-${id}".*?(<summary>.*?</summary>)`, "s").exec(
        (await owner.open("/approvals")).html,
      )[1],
    );
  return { workspace, key, owner, hold, clients, states, rowOf };
}

const valuesOf = (html, pattern) => [...html.matchAll(pattern)].map(([, value]) => value);
const tickedOn = ({ html }) => valuesOf(html, /name="id" value="([^"]+)"[^>]* checked/g);
const reasonOn = ({ html }) => valuesOf(html, /name="reason" value="([^"]*)"/g)[0];

test("a row says what a write does, to which record and for how much, and no tool's name", async () => {
  const { workspace, hold, rowOf } = await withKey();
  const invoice = await newInvoice(workspace);
  const { client } = await workspace.ok("crm_create_client", { name: "Alder" });
  const { deal } = await workspace.ok("crm_create_deal", {
    name: "Tea",
    clientId: client.id,
    currency: "JPY",
  });
  const rows = [
    await rowOf(await hold("finance_record_payment", { invoice_id: invoice.id, amount_cents: 50 })),
    await rowOf(await hold("crm_update_deal", { dealId: deal.id.toUpperCase(), value_cents: 48_000 })),
    await rowOf(await hold("crm_delete_client", { clientId: client.id })),
    await rowOf(
      await hold("crm_upsert_deals", { rows: [{ external_id: "x", value_cents: 900, currency: "EUR" }] }),
    ),
  ];
  expect(rows).toEqual([
    expect.stringContaining("Invoice: INV-7 · Amount: 0.50 GBP"),
    expect.stringContaining("Change a deal Deal: Tea · Value: 48,000 JPY Key “Night robot”"),
    expect.stringContaining("Delete a client Client: Alder"),
    expect.stringMatching(/Add or change 1 deal .*Value: 9.00 EUR/),
  ]);
  expect(rows.join()).not.toMatch(/\w_\w|[\da-f]{8}-/);
});

test("a row has a choice in words where no resource declares it", async () => {
  const { hold, rowOf } = await withKey();
  const row = await rowOf(await hold("artifact_create", { kind: "block_document", title: "Plan" }));
  expect(row).toContain("Kind: Document · Title: Plan · Who sees it: Those who see its folder");
});

test("of two edits of one Brief that are ticked together, the second keeps waiting", async () => {
  const { owner, hold, states } = await withKey();
  const edit = (space) =>
    hold("brief_propose_edit", {
      space,
      base_version: 0,
      edits: [{ section: "always", replacementMarkdown: "Be kind." }],
    });
  const cards = [await edit("business"), await edit("business"), await edit("work")];
  await owner.act("/approvals", "decide", { do: "approve", id: cards.map(({ id }) => id) });
  expect(await states()).toEqual(["approved", "pending", "approved"]);
});

test("Tick all ticks what was on the page, and no card that has come since", async () => {
  const { owner, clients, states } = await withKey();
  const ids = await clients(2);
  const shown = valuesOf((await owner.open("/approvals")).html, /name="shown" value="([^"]+)"/g);
  await clients(1);
  const ticked = tickedOn(await owner.act("/approvals", "decide", { do: "tick", shown }));
  expect(ticked).toEqual(ids);
  const done = await owner.act("/approvals", "decide", { do: "approve", id: ticked });
  expect([done.text, await states()]).toEqual([
    expect.stringContaining("Approved 2 cards."),
    ["pending", "approved", "approved"],
  ]);
});

test("ticks and the reason outlast deciding one card, a refusal and a card's own page", async () => {
  const { workspace, owner, clients } = await withKey();
  const [a, b, c, d] = await clients(4);
  const act = (command) => owner.act("/approvals", "decide", { do: command, id: [a, b], reason: "Too soon" });
  const [one, refused, opened] = [
    await act(`approve ${c}`),
    await act(`reject ${c}`),
    await act(`open ${d}`),
  ];
  const decided = await owner.act(opened.url, "approve", { id: d });
  const back = await owner.open(
    /class="back".*?href="([^"]+)"/s.exec(decided.html)[1].replaceAll("&amp;", "&"),
  );
  expect([one, refused, back].map((page) => [page.status, tickedOn(page), reasonOn(page)])).toEqual(
    [200, 409, 200].map((status) => [status, [a, b], "Too soon"]),
  );
  await act("reject");
  expect((await workspace.all("approval_list", { state: "rejected" })).map(({ reason }) => reason)).toEqual([
    "Too soon",
    "Too soon",
  ]);
});

test("an emptied second page leads to the first, and the filters narrow by kind and by who asked", async () => {
  const { workspace, owner, clients } = await withKey();
  const oldest = (await clients(31)).at(-1);
  const [next] = valuesOf((await owner.open("/approvals")).html, /href="([^"]+)" rel="next"/g);
  const emptied = await owner.act(next, "decide", { do: "reject", id: oldest });
  expect(emptied.text).toMatch(/Rejected 1 card\..*30 waiting cards/);

  const { approval } = await workspace.ok(...mail(await newInvoice(workspace)));
  for (const query of ["kind=finance_propose_invoice_send", `by=${(await workspace.ok("whoami")).key.id}`]) {
    const { html, text } = await owner.open(`/approvals?${query}`);
    expect(valuesOf(html, /id="card-([^"]+)"/g)).toEqual([approval.id]);
    expect(text).toMatch(/Add a client \(30\) Mail an invoice \(1\).*1 of 31 waiting cards/);
  }
  expect((await owner.open("/approvals?by=nobody")).text).toContain("No waiting card matches. Show all 31");
});

describe("a card that cannot work", () => {
  const CASES = {
    "No mail server is set up": async ({ workspace, hold }) => hold(...mail(await newInvoice(workspace))),
    'status changed from "sent" to "paid"': async ({ workspace, hold }) => {
      const invoice = await newInvoice(workspace);
      const card = await hold(...mail(invoice));
      await workspace.ok("finance_record_payment", {
        invoice_id: invoice.id,
        amount_cents: invoice.total_cents,
      });
      return card;
    },
    "invoice is void": async ({ workspace, hold }) => {
      const { id: invoice_id } = await newInvoice(workspace);
      const card = await hold("finance_record_payment", { invoice_id, amount_cents: 1 });
      await workspace.ok("finance_update_invoice", { invoice_id, status: "void" });
      return card;
    },
    "The client “Alder” no longer exists": async ({ workspace, hold }) => {
      const { client } = await workspace.ok("crm_create_client", { name: "Alder" });
      const card = await hold("crm_update_client", { clientId: client.id, name: "Birch" });
      await workspace.ok("crm_delete_client", { clientId: client.id });
      return card;
    },
    "has been edited since": async ({ workspace, hold }) => {
      const { client } = await workspace.ok("crm_create_client", { name: "Alder" });
      const edit = { clientId: client.id, name: "Birch" };
      const card = await hold("crm_update_client", { ...edit, expected_updated_at: client.updated_at });
      await workspace.ok("crm_update_client", edit);
      return card;
    },
    "is archived": async ({ workspace, hold }) => {
      const { artifact } = await workspace.ok("artifact_create", { title: "Plan", kind: "block_document" });
      const signing = await hold("contract_propose_sign", { artifact_id: artifact.id });
      await workspace.ok("artifact_archive", { artifact_id: artifact.id });
      return signing;
    },
    "undone already": async ({ workspace, hold }) => {
      const { receipt } = await workspace.ok("crm_create_client", { name: "Alder" });
      const undo = () => hold("change_propose_undo", { receipt_ids: [receipt.id] });
      const [first, second] = [await undo(), await undo()];
      await decideNow(server, workspace, first);
      await server.runJobs(workspace, "svc_history.undo");
      return second;
    },
  };

  test.each(Object.keys(CASES))("says so beforehand, and is not used up: %s", async (why) => {
    const setting = await withKey();
    const { workspace, owner, clients, rowOf } = setting;
    const card = await CASES[why](setting);
    const stored = async () => (await workspace.ok("approval_get", { approval_id: card.id })).approval;
    const row = await rowOf(card);
    expect(row).toMatch(new RegExp(`cannot work now .*${why}`));
    expect(row).not.toMatch(/\w_\w|[\da-f]{8}-/);
    const page = await owner.open(card.url);
    expect([page.text.includes(why), page.text.match(/Approve(?: anyway)?\b/g)]).toEqual([
      true,
      ["Approve anyway"],
    ]);

    expect((await press(server, workspace, card, "approve")).status).toBe(409);
    const among = await owner.act("/approvals", "decide", {
      do: "approve",
      id: [card.id, ...(await clients(1))],
    });
    expect(among.text).toContain("Approved 1 card. Left out 1");
    expect([tickedOn(among), (await stored()).state]).toEqual([[card.id], "pending"]);
    await press(server, workspace, card, "reject");
    expect(await stored()).toMatchObject({ state: "rejected", reason: expect.stringContaining(why) });
  });

  test("can be approved once the obstacle has gone, and looking ahead leaves nothing behind", async () => {
    const { workspace, hold, rowOf } = await withKey();
    const { id: invoice_id, total_cents: amount_cents } = await newInvoice(workspace);
    const card = await hold("finance_record_payment", { invoice_id, amount_cents });
    const { payment } = await workspace.ok("finance_record_payment", { invoice_id, amount_cents: 1 });
    expect(await rowOf(card)).toContain("cannot work now");
    await workspace.ok("finance_void_payment", { payment_id: payment.id });

    const traces = () =>
      Promise.all(
        ["finance_payments", "finance_invoices", "svc_changes"].map((table) => workspace.rows(table)),
      );
    const before = await traces();
    expect(await rowOf(card)).not.toContain("cannot work now");
    expect(await traces()).toEqual(before);
    expect((await decideNow(server, workspace, card)).state).toBe("executed");
  });

  test("is not found by running a project's own handler", async () => {
    const { workspace, hold, rowOf } = await withKey();
    const card = await hold("lab_tag_note", { note_id: "none", tag: "a" });
    expect(await rowOf(card)).not.toContain("cannot work now");
    expect((await decideNow(server, workspace, card)).state).toBe("failed");
  });
});
