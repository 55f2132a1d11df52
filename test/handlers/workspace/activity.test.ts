import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { MOST_READ } from "../../../handlers/workspace/changes/stretch.ts";
import { trips } from "../../fixture/generated/resources/fleet.ts";
import { consoleOf, textOf } from "../../support/console.ts";
import { formOn, linksOn, submit } from "../../support/forms.ts";
import { useServer } from "../../support/server.ts";
import { undoingWorkspace } from "../../support/undo.ts";

const server = useServer();

/** The Activity page's entries, each as a page of its own. */
const entriesOn = ({ html }) =>
  (html.match(/<article class="panel entry">[\s\S]*?<\/article>/g) ?? []).map((entry) => ({
    html: `<main>${entry}</main>`,
    text: textOf(entry),
    heading: textOf(/<h2>[\s\S]*?<\/h2>/.exec(entry)[0]),
  }));
const headingsOn = (page) => entriesOn(page).map(({ heading }) => heading);
const hasUndo = ({ html }) => html.includes('name="_action" value="undo"');
const hrefOf = (page, label) => linksOn(page, label)[0];

async function setUp() {
  const workspace = await undoingWorkspace(server);
  const browser = await consoleOf(server, workspace);
  const press = (page) => submit(browser, page, {}, "undo");
  /** Approves the card on this page, and gives the page once the undo has ended. */
  async function approveOn(card) {
    await submit(browser, card, {}, "approve");
    await workspace.work();
    return browser.open(card.url);
  }
  const add = async (name, call = workspace.agent.ok) => (await call("crm_create_client", { name })).client;
  const names = async () => (await workspace.all("crm_list_clients")).map(({ name }) => name).sort();
  const backdate = (interval) =>
    server.sql(
      `update svc_changes set at = at - interval '${interval}' where workspace_id = $1`,
      workspace.id,
    );
  return { ...workspace, browser, open: browser.open, press, approveOn, add, names, backdate };
}

/** The agent renames two clients and records a payment, and the owner then renames one of them again. */
async function withMess() {
  const workspace = await setUp();
  const { owner, agent, add } = workspace;
  const [oak, elm] = [await add("Oak", owner), await add("Elm", owner)];
  const terms = { invoice_number: "N-1", customer_name: "Oak", currency: "EUR", total_cents: 125050 };
  const { invoice } = await owner("finance_create_invoice", { ...terms, clientId: oak.id });
  for (const { id, name } of [oak, elm])
    await agent.ok("crm_update_client", { clientId: id, name: `${name}?` });
  const { payment } = await agent.ok("finance_record_payment", {
    invoice_id: invoice.id,
    amount_cents: 5000,
  });
  await owner("crm_update_client", { clientId: elm.id, name: "Mine" });
  return { ...workspace, oak, invoice, payment };
}

describe("the Activity page", () => {
  test("tells who did what, and an entry's Undo leads through its card to the end and back", async () => {
    const { open, press, approveOn, browser, work, email, names } = await withMess();
    const activity = await open(hrefOf(await open(""), "Activity"));
    const deeds = 'Key "Agent" edited 2 clients and 1 invoice, and recorded 1 payment';
    expect(headingsOn(activity)).toEqual([
      `${email} edited 1 client`,
      deeds,
      `${email} added 2 clients and 1 invoice`,
      "The server added 5 stages and 1 pipeline cannot be undone",
    ]);
    const [, mess, , start] = entriesOn(activity);
    expect(hasUndo(start)).toBe(false);
    for (const words of [
      "Name Oak → Oak?",
      "Outstanding 1,250.50 EUR → 1,200.50 EUR",
      "Invoice N-1 Amount 50.00 EUR",
    ])
      expect(mess.text).toContain(words);
    expect((await open(hrefOf(mess, "See all 4 changes"))).html.match(/class="change"/g)).toHaveLength(4);

    const card = await press(mess);
    expect((await press(mess)).url).toBe(card.url);
    expect(card.text).toContain("Nothing has changed yet.");
    expect(card.text).toContain("Paid: 50.00 EUR → 0.00 EUR");
    expect(await names()).toEqual(["Mine", "Oak?"]);

    await submit(browser, card, {}, "approve");
    await work("svc.execute_card");
    const running = await open(card.url);
    expect(running.html).toContain('<progress aria-label="Progress" value="0" max="4">');
    expect(running.html).toContain('http-equiv="refresh"');

    await work();
    const done = await open(card.url);
    expect(done.text).toContain(
      "The undo is done. It took back 2 edits and removed 1 record. It left 1 change in place",
    );
    expect(done.html).not.toContain('http-equiv="refresh"');
    expect(await names()).toEqual(["Mine", "Oak"]);
    const conflicts = await open(hrefOf(done, "See all conflicts"));
    expect(conflicts.text).toContain('Client "Mine" (Name): It has been changed since.');
    expect(conflicts.text).not.toContain("Oak");
    expect(headingsOn(await open("/activity")).slice(0, 3)).toEqual([
      `An undo by ${email} edited 1 invoice and 1 client, and removed 1 payment`,
      `${email} edited 1 client`,
      `${deeds} partly undone`,
    ]);

    await approveOn(await press(done));
    expect(await names()).toEqual(["Mine", "Oak?"]);
    expect(hasUndo(await open(card.url))).toBe(false);
    const [redo, undo] = entriesOn(await open("/activity"));
    expect([redo.heading, hasUndo(redo)]).toEqual([expect.stringContaining("restored 1 payment"), true]);
    expect([undo.heading, hasUndo(undo)]).toEqual([expect.stringMatching(/payment undone$/), false]);
  });

  test("undoes one spell of a key or a person and no other, and says so if nothing is left", async () => {
    const { open, press, approveOn, add, owner, names, backdate } = await setUp();
    await add("Early");
    await backdate("31 minutes");
    await add("Late");
    for (const name of ["Mine", "Mine too"]) await add(name, owner);
    const [mine, late, early] = entriesOn(await open("/activity"));
    expect([late.heading, early.heading]).toEqual(Array(2).fill('Key "Agent" added 1 client'));
    await approveOn(await press(late));
    expect(await names()).toEqual(["Early", "Mine", "Mine too"]);
    await approveOn(await press(mine));
    expect(await names()).toEqual(["Early"]);

    const { action, fields } = formOn(late, "undo");
    const again = await press({ html: late.html.replace(fields._key, randomUUID()) });
    expect([again.status, again.text]).toEqual([
      409,
      expect.stringContaining('There is nothing to undo of the key "Agent".'),
    ]);
    expect(headingsOn(again)).toEqual(headingsOn(await open(action)));
  });

  test("undoes all that one key did, on a card that says what cannot be undone", async () => {
    const { open, press, add, agent, backdate } = await setUp();
    await add("Early");
    await backdate("2 days");
    await add("Late");
    await agent.ok("run_cancel", { run_id: (await agent.ok("run_start", { goal: "Wait." })).run_id });
    const ofKey = await open(hrefOf(await open("/activity"), "All that this key did"));
    expect(entriesOn(ofKey)).toHaveLength(2);
    expect((await press(ofKey)).text).toMatch(
      /Clients: 2 removed Cannot be undone [^_]* run[^_]* \(once\)\. What it did stays/,
    );
  });

  test("filters by author and by day, and refuses a filter that is none in plain words", async () => {
    const { open, add, owner, agent, email, backdate } = await setUp();
    await add("Old");
    await backdate("3 days");
    await add("Mine", owner);
    const { member } = await agent.ok("whoami");
    const day = (ago) => new Date(Date.now() - ago * 86_400_000).toISOString().slice(0, 10);
    const [byKey, byOwner] = ['Key "Agent" added 1 client', `${email} added 1 client`];
    for (const [query, headings] of [
      [`by=key:${agent.keyId}`, [byKey]],
      [`by=member:${member.id}`, [byOwner]],
      ["by=key", [byKey]],
      [`from=${day(1)}`, [byOwner]],
      [`by=key&from=${day(4)}&to=${day(2)}`, [byKey]],
      [`to=${day(5)}`, []],
      ["by=key:nonsense", []],
    ])
      expect(headingsOn(await open(`/activity?${query}`)), query).toEqual(headings);
    for (const query of ["from=yesterday", "to=9999-12-31", "by=constructor", "cursor=x"])
      expect((await open(`/activity?${query}`)).status, query).toBe(400);
    for (const name of ["record_id", "run_id", "conflicts_of"])
      expect((await open(`/activity/changes?${name}=x`)).text).toContain("No such change is on record.");
  });

  test("pages through entries and changes, and tells each change once", async () => {
    const { add, owner } = await setUp();
    for (const round of [1, 2, 3]) {
      await add(`Key ${round}`);
      await add(`Own ${round}`, owner);
    }
    const all = async (tool, items, cursor?) => {
      const page = await owner(tool, { limit: 2, cursor });
      return [...page[items], ...(page.next_cursor ? await all(tool, items, page.next_cursor) : [])];
    };
    const changes = await all("change_list_in_words", "changes");
    expect(new Set(changes.map(({ record_id }) => record_id)).size).toBe(12);
    expect(changes).toHaveLength(12);
    expect(
      (await all("change_list_activity", "entries")).reduce((sum, entry) => sum + entry.changes, 0),
    ).toBe(12);
  });

  test("reads a bounded stretch, and its next page passes over the rest of a large import", async () => {
    const { open, add, id } = await setUp();
    await add("Before it");
    await server.sql(
      `insert into svc_changes (workspace_id, call_id, record_id, table_name, action, after, import_id)
      select $1, 0, gen_random_uuid(), 'crm_clients', 'created', '{"name": "N"}', $2 from generate_series(1, ${MOST_READ + 50})`,
      id,
      randomUUID(),
    );
    const first = await open("/activity");
    expect(headingsOn(first)).toEqual(["An import added 10,000 clients, and maybe more"]);
    expect(headingsOn(await open(hrefOf(first, "Next page")))[0]).toBe('Key "Agent" added 1 client');
    await server.sql("delete from svc_changes where workspace_id = $1", id);
  });

  test("keeps users' text as text", async () => {
    const { open, press, add, key, owner } = await setUp();
    const name = '<img src=x> "quoted"\nStatus: forged\u202e';
    const { id } = await add("Plain", owner);
    await (await key({ name: "<b>K</b>" })).ok("crm_update_client", {
      clientId: id,
      name,
      details: { "<i>": name },
    });
    const activity = await open("/activity");
    const card = await press(entriesOn(activity)[0]);
    for (const page of [activity, card, await open(`/activity/changes?record_id=${id}`)]) {
      expect(page.html).not.toMatch(/<img|<b>|<i>|\u202e/);
      expect(page.text).toContain('<img src=x> "quoted"');
      expect(page.text).toContain("<b>K</b>");
    }
    expect(card.text).toContain('Name: <img src=x> "quoted" ↵ Status: forged⟨U+202E⟩ → Plain');
  });
});

describe("what a member sees", () => {
  test("is only what they could read, without others' keys, and a viewer has no Undo", async () => {
    const workspace = await withMess();
    const { artifact } = await workspace.owner("artifact_create", { kind: "folder", title: "Secret" });
    await workspace.owner("artifact_share", { artifact_id: artifact.id, inheritance_mode: "restricted" });
    const viewer = await workspace.member({ role: "viewer", denied_modules: ["finance"] });
    const browser = await consoleOf(server, workspace, viewer.email);
    const activity = await browser.open("/activity");
    expect(headingsOn(activity)).toContain(`A key of ${workspace.email} edited 2 clients`);
    const ofRecords = [artifact, workspace.invoice].map(({ id }) => `/activity/changes?record_id=${id}`);
    for (const path of ["/activity", "/activity/changes", ...ofRecords]) {
      const page = await browser.open(path);
      expect([page.status, hasUndo(page)], path).toEqual([200, false]);
      expect(page.text, path).not.toMatch(/Secret|Artifact|Agent|invoice|payment|EUR/i);
    }
    const refused = await browser.act("/activity", "undo", { key_id: workspace.agent.keyId });
    expect([refused.status, await workspace.rows("svc_cards")]).toEqual([403, []]);
  });

  test("does not name a record of a module that is closed to them, even by its id", async () => {
    const workspace = await withMess();
    const { email } = await workspace.member({ denied_modules: ["crm"] });
    const { text } = await (await consoleOf(server, workspace, email)).open("/activity/changes");
    expect(text).toContain("Client Not shown to you");
  });

  test("a member's Undo waits for an owner", async () => {
    const workspace = await setUp();
    await workspace.add("Stray");
    const browser = await consoleOf(server, workspace, (await workspace.member()).email);
    const card = await submit(browser, await browser.open("/activity"), {}, "undo");
    expect(card.text).toContain("It waits for an owner.");
    expect(await workspace.names()).toEqual(["Stray"]);
  });

  test("has no hidden field, and nothing of an erased record", async () => {
    const { open, owner, write, add, admin } = await setUp();
    const { van } = await owner("van_create", { plate: "A" });
    await owner("trip_create", { code: "T", van_id: van.id });
    await write((db) => db.update(trips).set({ pin: "sesame", notes: "Seen" }));
    await write((db) => db.update(trips).set({ pin: "sesame again" }));
    await admin("change_erase_record", { resource: "crm.client", record_id: (await add("Forgotten")).id });
    for (const path of ["/activity", "/activity/changes"]) {
      const { text } = await open(path);
      expect(text).toContain("Notes (empty) → Seen");
      expect(text).not.toMatch(/sesame|Pin|Forgotten/);
    }
  });
});

describe("a record's history", () => {
  test("of an invoice has its payments, even removed ones, and undoes a single call", async () => {
    const { open, press, approveOn, owner, ok, invoice, payment, names } = await withMess();
    const history = () => open(`/activity/changes?record_id=${invoice.id}`);
    expect((await history()).text).toMatch(
      /History: Invoice "N-1".*Payment .* was recorded.*Invoice "N-1" was added.*Client Oak\?/,
    );
    await approveOn(await press(await history()));
    expect((await ok("finance_get_invoice", { invoice_id: invoice.id })).invoice.paid_cents).toBe(0);
    expect(await names()).toEqual(["Mine", "Oak?"]);
    expect((await history()).text).toMatch(
      new RegExp(`${payment.id.slice(-8)} was removed.* was recorded undone`),
    );

    const other = await owner("finance_record_payment", { invoice_id: invoice.id, amount_cents: 1 });
    await owner("finance_update_payment", { payment_id: other.payment.id, reference: "Cheque" });
    expect((await history()).text).toContain("Reference (empty) → Cheque");
  });

  test("is on its page, its tools' lists, forms and answers, and a file's page", async () => {
    const { open, owner, add } = await setUp();
    const client = await add("Oak");
    await owner("crm_create_deal", { name: "Sale" });
    await owner("prospect_create", { name: "Ash", email: "ash@example.com" });
    const prospects = await open("/tools/prospect_list?_run=1");
    expect((await open(hrefOf(prospects, "History"))).text).toContain('Prospect "Ash" was added');
    expect((await open(hrefOf(await open("/deals"), "Sale"))).text).toContain('Deal "Sale" was added');
    for (const path of [
      `/clients/${client.id}`,
      `/tools/crm_update_client?clientId=${client.id}`,
      `/tools/crm_get_client?_run=1&clientId=${client.id}`,
    ])
      expect((await open(path)).text).toMatch(/History Key "Agent".*Client "Oak" was added/);

    const properties = [
      { key: "serial", label: "Serial", type: "text" },
      { key: "checked", label: "Checked", type: "date_time" },
      { key: "due", label: "Due", type: "date" },
    ];
    await owner("object_type_create", { key: "kit", name: "Kit", properties });
    await owner("record_create", {
      objectTypeKey: "kit",
      properties: { serial: "S-1", checked: "2027-03-01T15:00:00Z", due: "2027-04-02" },
    });
    const typed = await open(hrefOf(await open("/tools/records_list?_run=1&objectTypeKey=kit"), "History"));
    for (const words of ['Kit "S-1" was added', "Serial S-1", "Checked 1 Mar 2027, 15:00", "Due 2 Apr 2027"])
      expect(typed.text).toContain(words);
    expect(typed.text).not.toContain("Object type");
    expect((await open(`/clients/${client.id}`)).text).toMatch(/was added Its first values .*Status Active/);

    const { artifact } = await owner("artifact_create", { kind: "block_document", title: "Plan" });
    const { text } = await open(`/files/${artifact.id}/history`);
    expect(text.match(/"Plan" was \w+/g)).toEqual(['"Plan" was added', '"Plan" was added']);

    const folder = async (title) => (await owner("artifact_create", { kind: "folder", title })).artifact.id;
    const [inner, outer] = [await folder("Inner"), await folder("Outer")];
    await owner("artifact_move", {
      artifact_id: inner,
      destination_folder_id: outer,
      permission_strategy: "preserve_effective",
    });
    expect((await open(`/files/${inner}/history`)).text).toContain("Parent folder (empty) → Outer");
  });
});

describe("Undo is offered, while there is something to undo,", () => {
  test("on an import's report", async () => {
    const workspace = await setUp();
    const { open, press, approveOn, names, email } = workspace;
    const dry = await workspace.import("clients", "name\nOak\nElm\n", { dry_run: true });
    expect(hasUndo(await open(`/imports/${dry.id}`))).toBe(false);
    const { id } = await workspace.import("clients", "name\nOak\nElm\n");
    const [entry] = entriesOn(await open("/activity?by=import"));
    expect(entry.heading).toBe(`An import by ${email} added 2 clients`);
    const report = await open(hrefOf(entry, "export.csv"));
    await approveOn(await press(report));
    expect(await names()).toEqual([]);
    const after = await open(`/imports/${id}`);
    expect(hasUndo(after)).toBe(false);
    expect((await open(hrefOf(after, "See its changes"))).text).toContain('Client "Oak" was added undone');
  });

  test("on a run's page, but not to a viewer", async () => {
    const workspace = await setUp();
    const { open, press, approveOn, owner, write, ok, agent } = workspace;
    const { van } = await owner("van_create", { plate: "A" });
    const { trip } = await owner("trip_create", { code: "T", van_id: van.id });
    const { run_id } = await agent.ok("run_start", { goal: "Tidy the trips." });
    await agent.ok("run_cancel", { run_id });
    expect(hasUndo(await open(`/runs/${run_id}`))).toBe(false);
    await write((db) => db.update(trips).set({ code: "X" }), { run_id, key_id: agent.keyId });

    const viewer = await consoleOf(server, workspace, (await workspace.member({ role: "viewer" })).email);
    expect(headingsOn(await viewer.open("/activity"))[0]).toBe("A run edited 1 trip");
    expect((await viewer.open("/activity")).text).not.toContain("Tidy");
    expect(hasUndo(await viewer.open(`/runs/${run_id}`))).toBe(false);

    const [entry] = entriesOn(await open("/activity"));
    expect(entry.heading).toBe('A run started by the key "Agent" edited 1 trip');
    const card = await press(await open(hrefOf(entry, "Tidy the trips.")));
    await approveOn(card);
    expect((await ok("trip_get", { id: trip.id })).trip.code).toBe("T");
    expect(hasUndo(await open(`/runs/${run_id}`))).toBe(false);
  });

  test("after revoking a key, and on Home", async () => {
    const { browser, open, press, approveOn, add, agent, key, names } = await setUp();
    await add("Stray");
    const revoke = ({ keyId }) => browser.act("/keys", "revoke", { id: keyId });
    expect(hasUndo(await revoke(await key()))).toBe(false);
    expect((await open("")).text).not.toContain("is revoked");
    const offer = await revoke(agent);
    expect(offer.text).toContain("The key is revoked. Undo what this key did?");
    expect((await open("")).text).toContain(
      "The key “Agent” is revoked, but what it changed is still there.",
    );
    await approveOn(await press(offer));
    expect(await names()).toEqual([]);
    expect((await open("")).text).not.toContain("is revoked");
  });
});
