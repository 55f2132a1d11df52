import { expect, test } from "vitest";
import { consoleOf } from "../../../../support/console.ts";
import { formOn, linksOn, submit } from "../../../../support/forms.ts";
import { useServer } from "../../../../support/server.ts";
import { addClients, candidatesOn, errorsOn, INVOICE, namesOn, signedIn } from "./support.ts";

const server = useServer();

test("every mistake is told beside its field, in plain words, and all that was typed stays", async () => {
  const { open, save, all } = await signedIn(server);
  const typed = {
    invoice_number: "N".repeat(256),
    customer_name: "  ",
    customer_email: "oak at example.com",
    total_cents: "-4",
    currency: "€",
    due_date: "2027-02-30",
  };
  const refused = await save(await open("/invoices/new"), typed);
  expect([refused.status, errorsOn(refused)]).toEqual([
    400,
    {
      invoice_number: "Use at most 255 characters. This has 256.",
      customer_name: "Fill this in.",
      customer_email: "Enter an email address, such as name@example.com.",
      total_cents: "Enter at least 0.00 EUR.",
      due_date: "Enter a day of the calendar.",
    },
  ]);
  expect(formOn(refused).fields).toMatchObject(typed);

  const mended = { invoice_number: "N-1", customer_name: "Oak", customer_email: "", due_date: "" };
  const asked = await save(refused, { ...mended, total_cents: "1.250" });
  const saved = await save(asked, { "total_cents~pick": candidatesOn(asked)["1,250.00 EUR"] });
  expect(saved.text).toMatch(/The invoice is saved.*Total 1,250.00 EUR/);
  expect(await all("finance_list_invoices")).toMatchObject([{ total_cents: 125_000, currency: "EUR" }]);

  const twin = await save(await open("/invoices/new"), { ...mended, total_cents: "480.00" });
  expect(errorsOn(twin)).toEqual({
    invoice_number: 'An invoice numbered "N-1" exists already. Use another invoice number.',
  });
});

test("an edit sends only what changed, and an emptied field is cleared", async () => {
  const { ok, open, save } = await signedIn(server);
  const odd = { invoice_number: " N-1 ", customer_name: "Oak\r\n& Sons", due_date: "2027-02-01" };
  const { invoice } = await ok("finance_create_invoice", { ...INVOICE, ...odd });
  await ok("finance_record_payment", { invoice_id: invoice.id, amount_cents: 100 });
  const stored = async () => (await ok("finance_get_invoice", { invoice_id: invoice.id })).invoice;
  const [before, form] = [await stored(), await open(`/invoices/${invoice.id}/edit`)];

  expect((await save(form)).text).toContain("You changed nothing.");
  expect(await stored()).toEqual(before);
  expect(errorsOn(await save(form, { customer_name: "" }))).toEqual({ customer_name: "Fill this in." });
  expect(errorsOn(await save(form, { total_cents: "5" }))).toEqual({
    total_cents: "This invoice has payments, so its total cannot change. Void them first.",
  });
  await save(form, { due_date: "" });
  expect(await stored()).toEqual({ ...before, due_date: null, updated_at: expect.any(String) });
});

test("an amount keeps its figure when its currency changes to one with other decimals", async () => {
  const { ok, open, save, all } = await signedIn(server);
  const { deal } = await ok("crm_create_deal", { name: "Roof", value_cents: 48_000, currency: "EUR" });
  await save(await open(`/deals/${deal.id}/edit`), { currency: "jpy" });
  expect(await all("crm_list_deals")).toMatchObject([{ value_cents: 480, currency: "JPY" }]);
});

test("a form that was opened before a deal was won keeps it won, and what was typed", async () => {
  const { ok, open, save, all } = await signedIn(server);
  const { deal } = await ok("crm_create_deal", { name: "Roof", details: { site: "North", gone: "Soon" } });
  const old = await open(`/deals/${deal.id}/edit`);
  const theirs = { status: "won", details: { site: "South", gone: null, added: "Theirs" } };
  await ok("crm_update_deal", { dealId: deal.id, ...theirs });

  const refused = await save(old, { name: "Tiles", "details.site": "East", "details.gone": "Mine" });
  expect(refused.status).toBe(409);
  expect(refused.text).toMatch(
    /changed this to "Won"\..*changed this to "South"\. Saving puts yours in its place/,
  );
  expect(await all("crm_list_deals")).toMatchObject([{ name: "Roof" }]);
  await save(refused);
  const [saved] = await all("crm_list_deals");
  expect(saved).toMatchObject({ name: "Tiles", status: "won" });
  expect(saved.details).toEqual({ site: "East", gone: "Mine", added: "Theirs" });
});

test("an old Move form does not reopen a deal that was won meanwhile", async () => {
  const { ok, open, follow, save, all } = await signedIn(server);
  const { deal } = await ok("crm_create_deal", { name: "Roof" });
  const old = await follow(await open(`/deals/${deal.id}`), "Move");
  await ok("crm_update_deal", { dealId: deal.id, status: "won" });
  const refused = await save(old);
  expect([refused.status, await all("crm_list_deals")]).toMatchObject([409, [{ status: "won" }]]);
  await save(refused);
  expect(await all("crm_list_deals")).toMatchObject([{ status: "open" }]);
});

test("what was typed can still be copied if the record was deleted meanwhile", async () => {
  const { ok, open, save } = await signedIn(server);
  const { client } = await ok("crm_create_client", { name: "Oak", details: { terms: "Net 30" } });
  const old = await open(`/clients/${client.id}/edit`);
  await ok("crm_delete_client", { clientId: client.id });
  const refused = await save(old, { "details.terms": "A long story" });
  expect([refused.status, formOn(refused).fields["details.terms"]]).toEqual([404, "A long story"]);
});

test("details are named fields, and those that are left alone stay exactly as they are", async () => {
  const { ok, open, save, rows } = await signedIn(server);
  const kept = JSON.parse(
    `{"__proto__": "own", "a.b ~ c": " spaced ", "": "nameless", "nested": {"deep": [1, {"x": null}]}, "empty": ""}`,
  );
  const notes = `${"A line of notes.\r\n".repeat(5000)}`;
  const edited = { seats: 4, zip: 2100, vip: true, tags: ["a", "b"], old: "x" };
  const { client } = await ok("crm_create_client", { name: "Oak", details: { ...kept, notes, ...edited } });
  const form = await open(`/clients/${client.id}/edit`);
  expect(formOn(form).fields["details.notes"]).toHaveLength(notes.length - 5000);

  const twice = await save(form, { "details~key": ["Email", ""], "details~value": ["a", "b"] });
  expect(twice.text).toMatch(/There is a field of this name already.*Give this value a name/);
  await save(form, {
    "details.seats": "5",
    "details.zip": "0210",
    "details.vip": "false",
    "details.tags": "a\r\nc",
    "details.old": "",
    "details.phone": "+44 20 7946 0000",
    "details~key": ["VAT number", ""],
    "details~value": ["GB 1", ""],
  });
  const changed = { seats: 5, zip: "0210", vip: false, tags: ["a", "c"] };
  const added = { phone: "+44 20 7946 0000", "VAT number": "GB 1" };
  expect((await rows("crm_clients"))[0].details).toEqual({ ...kept, notes, ...changed, ...added });
});

test("among hundreds, a reference is typed by name, and only a whole name of one record is taken unasked", async () => {
  const workspace = await signedIn(server);
  const { ok, open, save, all } = workspace;
  await addClients(workspace, [
    "Oak",
    "Café Élan",
    ...Array.from({ length: 450 }, (_, at) => `Oakley ${at}`),
  ]);
  const twin = async (email) =>
    (await ok("crm_create_client", { name: "Elm", details: { email } })).client.id;
  const [, second] = [await twin("one@example.com"), await twin("two@example.com")];
  const form = await open("/deals/new");
  const clientOf = async (name) => (await all("crm_list_deals", { search: name }))[0].clientId;
  const idOf = async (search) =>
    (await all("crm_list_clients", { search })).find(({ name }) => name === search).id;

  await save(form, { name: "Whole", clientId: " oak " });
  await save(form, { name: "Folded", clientId: "cafe elan" });
  expect([await clientOf("Whole"), await clientOf("Folded")]).toEqual([
    await idOf("Oak"),
    await idOf("Café Élan"),
  ]);
  expect(Object.keys(candidatesOn(await save(form, { name: "Part", clientId: "Élan" })))).toEqual([
    "Café Élan",
  ]);
  expect(errorsOn(await save(form, { name: "None", clientId: "Ash" })).clientId).toContain(
    'No client called "Ash"',
  );

  const asked = await save(form, { name: "Twin", clientId: "Elm" });
  const page = await save(asked, { "clientId~pick": candidatesOn(asked)["Elm · two@example.com"] });
  expect(await clientOf("Twin")).toBe(second);
  await save(await workspace.follow(page, "Edit"), { name: "Twin again" });
  expect(await clientOf("Twin again")).toBe(second);
  expect(namesOn(await open("/deals?clientId=Oak"))).toEqual(["Whole"]);
  expect((await open("/deals")).text).toMatch(/Twin again Elm .* Folded Café Élan .* Whole Oak /);
});

test("a name that is left alone keeps its record, and one that is retyped or picked changes it", async () => {
  const workspace = await signedIn(server);
  const { ok, open, save, all } = workspace;
  await addClients(
    workspace,
    Array.from({ length: 101 }, (_, at) => `Filler ${at}`),
  );
  const add = async (name) => (await ok("crm_create_client", { name })).client.id;
  const first = await add("Oak");
  const { deal } = await ok("crm_create_deal", { name: "Roof", clientId: first });
  const [edit, clientNow] = [
    () => open(`/deals/${deal.id}/edit`),
    async () => (await all("crm_list_deals"))[0].clientId,
  ];
  const old = await edit();
  await ok("crm_update_client", { clientId: first, name: "Peña" });
  const [, second, third] = [await add("Oak"), await add("Pena"), await add("Pena")];
  await save(old, { name: "Tiles" });
  expect(await clientNow()).toBe(first);

  const asked = await save(await edit(), { clientId: "Pena", "clientId~pick": [] });
  expect(Object.keys(candidatesOn(asked))).toEqual([
    "Peña",
    ...Array(2).fill(expect.stringMatching(/^Pena · /)),
  ]);
  await save(asked, { "clientId~pick": second });
  expect(await clientNow()).toBe(second);
  await save(await edit(), { "clientId~pick": third });
  expect(await clientNow()).toBe(third);
});

test("a record that starts with another's values stays that one's", async () => {
  const { ok, open, save, all } = await signedIn(server);
  const [oak, elm] = [
    await ok("crm_create_client", { name: "Oak" }),
    await ok("crm_create_client", { name: "Elm" }),
  ];
  const form = await open(`/invoices/new?clientId=${oak.client.id}`);
  expect(form.text).not.toContain("Elm");
  await save(form, { invoice_number: "N-1", total_cents: "5", currency: "EUR", clientId: elm.client.id });
  expect(await all("finance_list_invoices")).toMatchObject([
    { clientId: oak.client.id, customer_name: "Oak" },
  ]);
});

test("a default that is emptied does not come back unseen", async () => {
  const { open, save } = await signedIn(server);
  const refused = await save(await open("/pipelines/new"), { name: "Retainers", type: "" });
  expect(errorsOn(refused)).toEqual({ type: "Fill this in." });
});

test("a payment is typed in its invoice's currency, and is voided from the invoice's page", async () => {
  const { ok, open, follow, save } = await signedIn(server);
  const { invoice } = await ok("finance_create_invoice", { ...INVOICE, currency: "JPY" });
  const form = await follow(await open(`/invoices/${invoice.id}`), "Record payment");
  expect(formOn(form).fields.amount_cents).toBe("90000");
  expect(errorsOn(await save(form, { amount_cents: "90,001" })).amount_cents).toMatch(
    /^Amount comes to 90,001 JPY, but only 90,000 JPY is outstanding/,
  );
  await save(await open("/payments/new"), { invoice_id: invoice.id, amount_cents: "500" });
  const paid = await save(form, { amount_cents: "89500", reference: "Cheque" });
  expect(paid.text).toMatch(/Status Paid.*Payments.*89,500 JPY Cheque Recorded Void.*500 JPY Recorded Void/);
  expect(linksOn(paid, "Record payment")).toEqual([]);

  const voided = await save(await follow(paid, "Void"));
  expect(voided.text).toMatch(/Outstanding 89,500 JPY Status Sent.*Cheque Void /);
  expect(linksOn(voided, "Void")).toHaveLength(1);
});

test("times are typed in the workspace's zone", async () => {
  const { browser, open, save, all, follow } = await signedIn(server);
  await browser.act("/settings", "save", { time_zone: "Europe/Berlin" });
  const form = await open("/calendar-events/new");
  const backwards = { title: "Visit", starts_at: "2027-07-01T10:00", ends_at: "2027-07-01T09:00" };
  expect(errorsOn(await save(form, backwards)).ends_at).toMatch(/^Ends at must not be before starts at\./);
  expect(errorsOn(await save(form, { ...backwards, starts_at: "2027-03-28T02:30" })).starts_at).toContain(
    "the clocks go forward",
  );
  const page = await save(form, { ...backwards, ends_at: "" });
  expect(await all("calendar_event_list")).toMatchObject([{ starts_at: "2027-07-01T08:00:00.000Z" }]);
  expect(page.text).toContain("Starts at 1 Jul 2027, 10:00");
  expect(formOn(await follow(page, "Edit")).fields.starts_at).toBe("2027-07-01T10:00");
});

test("a user's resources get the same pages from their declarations alone", async () => {
  const { open, follow, save, all, member, email } = await signedIn(server);
  const gone = await member({ status: "inactive" });
  const van = await save(await open("/vans/new"), { plate: "LK21 ABC", seats: "3" });
  const form = await follow(van, "New trip");
  expect(form.html).not.toMatch(new RegExp(`${gone.email}|name="(?:pin|is_long|booked_by)"`));
  await save(form, { code: "T-1", km: "120,5", fare_cents: "48", currency: "eur" });
  const [trip] = await all("trip_list");
  expect(trip).toMatchObject({ km: 120.5, fare_cents: 4800, urgency: "normal" });

  const page = await open(`/trips/${trip.id}`);
  expect(page.text).toMatch(new RegExp(`Van LK21 ABC .* Booked by ${email} .* Fare 48.00 EUR Is long Yes`));
  await save(await follow(page, "New stop"), { address: "Quay", is_done: "true" });
  const stop = await follow(await open("/stops"), "Quay");
  expect((await save(await follow(stop, "Edit"), { address: "Dock" })).text).toContain("This stop is done");

  const refused = await save(await follow(van, "Delete"));
  expect(refused.text).toContain("This van is still referred to by 1 trip, so it was not deleted.");
  const asking = await follow(page, "Delete");
  expect(asking.text).toContain("This deletes the trip, and its stops with it.");
  expect((await save(asking)).text).toContain("No trips yet.");
});

test("a member who may not list clients edits an invoice without learning or losing its client", async () => {
  const workspace = await signedIn(server);
  const { client } = await workspace.ok("crm_create_client", { name: "Secret Oak" });
  const { invoice } = await workspace.ok("finance_create_invoice", { ...INVOICE, clientId: client.id });
  const { email } = await workspace.member({ denied_modules: ["crm"] });
  const browser = await consoleOf(server, workspace, email);
  const form = await browser.open(`/invoices/${invoice.id}/edit`);
  const page = await submit(browser, form, { customer_name: "Elm", clientId: "" });
  await workspace.ok("finance_create_invoice", { ...INVOICE, invoice_number: "Another's" });
  expect(namesOn(await browser.open(`/invoices?clientId=${client.id}`))).toEqual(["N-1"]);
  expect(form.html + page.html + (await browser.open("/invoices")).html).not.toContain("Secret Oak");
  expect(await workspace.all("finance_list_invoices", { search: "N-1" })).toMatchObject([
    { customer_name: "Elm", clientId: client.id },
  ]);
});
