import { expect, test } from "vitest";
import { recordPages } from "../../../../../runtime/doors/console/records/pages.ts";
import { consoleOf, textOf } from "../../../../support/console.ts";
import { formOn, linksOn } from "../../../../support/forms.ts";
import { catalog } from "../../../../support/projects.ts";
import { useServer } from "../../../../support/server.ts";
import { addClients, errorsOn, INVOICE, namesOn, signedIn } from "./support.ts";

const server = useServer();

test("invoices are counted at home, filtered, sorted, and exported as filtered", async () => {
  const { ok, open, follow } = await signedIn(server);
  const create = (invoice_number, more) =>
    ok("finance_create_invoice", { ...INVOICE, invoice_number, ...more });
  await create("YEN-1", { currency: "JPY", total_cents: 70_000 });
  const { invoice } = await create("LATE-1", { due_date: "2020-02-01" });
  await create("DRAFT-1", { status: "draft", total_cents: 500 });
  await ok("finance_record_payment", { invoice_id: invoice.id, amount_cents: 100 });
  expect((await open("")).text).toContain("Invoices 1 overdue");

  const list = await open("/invoices");
  expect(namesOn(list)).toEqual(["DRAFT-1", "LATE-1", "YEN-1"]);
  expect(namesOn(await follow(list, "Total"))).toEqual(["LATE-1", "YEN-1", "DRAFT-1"]);
  const overdue = await open("/invoices?status=overdue");
  expect(overdue.text).toMatch(/Outstanding LATE-1 Oak Overdue 1 Feb 2020 900.00 EUR 899.00 EUR$/);
  expect(namesOn(await open("/invoices?total_cents_from=600"))).toEqual(["LATE-1"]);
  expect(namesOn(await open("/invoices?total_cents_from=600&currency=JPY"))).toEqual(["YEN-1"]);
  const unread = await open("/invoices?total_cents_from=lots&status=late&order=nothing");
  expect([Object.keys(errorsOn(unread)), namesOn(unread)]).toEqual([["status", "total_cents_from"], []]);

  const numbersIn = async (page, label) => (await follow(page, label)).html.match(/[A-Z]+-1/g);
  expect(await numbersIn(overdue, "Export these")).toEqual(["LATE-1"]);
  expect((await follow(overdue, "Export these")).html).toContain(",900.00,");
  expect(await numbersIn(list, "Export all")).toEqual(["YEN-1", "LATE-1", "DRAFT-1"]);
});

test("going back from a record, an edit or a delete finds the same filters and page", async () => {
  const workspace = await signedIn(server);
  const { open, follow, save } = workspace;
  await addClients(workspace, ["Elm", ...Array.from({ length: 52 }, (_, at) => `Oak ${100 + at}`)]);
  const second = await follow(await open("/clients?search=oak&order=name"), "Next page");
  expect(namesOn(second)).toEqual(["Oak 150", "Oak 151"]);
  const edited = await save(await follow(await follow(second, "Oak 150"), "Edit"), { status: "inactive" });
  expect(linksOn(edited, "Clients").map((href) => server.url + href)).toContain(second.url);
  const deleted = await save(await follow(edited, "Delete"));
  expect([deleted.url, namesOn(deleted)]).toEqual([second.url, ["Oak 151"]]);

  expect(namesOn(await open("/clients?search=elm&cursor=cut-off"))).toEqual(["Elm"]);

  for (const back of ["//example.com", "/../../sign-out", "https://example.com/"])
    expect(linksOn(await open(`/clients/new?back=${encodeURIComponent(back)}`), "Cancel")).toEqual([
      `/app/${workspace.org}/clients`,
    ]);
});

test("a client's page shows what refers to it, and a viewer is offered no change and no invoice", async () => {
  const workspace = await signedIn(server);
  const { client } = await workspace.ok("crm_create_client", {
    name: "Oak",
    details: { email: "a@example.com" },
  });
  await workspace.ok("crm_create_deal", { name: "Roof", clientId: client.id });
  await workspace.ok("crm_create_deal", { name: "Someone else's" });
  await workspace.ok("finance_create_invoice", { ...INVOICE, clientId: client.id });
  const page = await workspace.open(`/clients/${client.id}`);
  expect(namesOn(page)).toEqual(["Roof", "N-1"]);
  expect(formOn(await workspace.follow(page, "New invoice")).fields).toMatchObject({
    clientId: client.id,
    customer_name: "Oak",
    customer_email: "a@example.com",
    currency: "EUR",
  });

  const viewer = await consoleOf(server, workspace, (await workspace.member({ role: "viewer" })).email);
  const seen = await viewer.open(`/clients/${client.id}`);
  expect(namesOn(seen)).toEqual(["Roof"]);
  expect(seen.text).not.toMatch(/Move|Edit|Delete|New deal|Invoices/);
  expect((await viewer.open(`/clients/${client.id}/edit`)).status).toBe(403);
});

test("typed records are listed with their values, filtered, sorted, made and edited", async () => {
  const workspace = await signedIn(server);
  const { ok, open, follow, save, all } = workspace;
  const properties = [
    { key: "name", type: "text", required: true },
    { key: "id", type: "integer", label: "Tag" },
    { key: "state", type: "choice", choices: ["in_use", "Spare part"] },
    { key: "insured", type: "boolean" },
  ];
  await ok("object_type_create", { key: "kit", name: "Kit", properties, visible_to: ["admin"] });
  const form = await follow(await open("/records/kit"), "New record");
  expect(errorsOn(await save(form, { "properties.id": "1.5" }))).toEqual({
    "properties.name": "Fill this in.",
    "properties.id": "Enter a whole number.",
  });
  await save(form, { "properties.name": "Drill", "properties.id": "10", "properties.state": "in_use" });
  const saw = await save(form, {
    "properties.name": "Saw",
    "properties.id": "9",
    "properties.insured": "true",
  });
  const list = await open("/records/kit");
  expect(list.text).toMatch(/Name Tag State Insured Added Saw 9 Yes .* Drill 10 in_use /);
  expect(namesOn(await follow(list, "Tag"))).toEqual(["Drill", "Saw"]);
  expect(namesOn(await open("/records/kit?equal.state=in_use"))).toEqual(["Drill"]);
  expect(namesOn(await open("/records/kit?search=SÄW"))).toEqual(["Saw"]);
  const cheap = await open("/records/kit?to.id=9");
  expect([namesOn(cheap), (await follow(cheap, "Export these")).html.match(/Saw|Drill/g)]).toEqual([
    ["Saw"],
    ["Saw"],
  ]);

  const old = await follow(saw, "Edit");
  const [, { id: recordId }] = await all("records_list", { objectTypeKey: "kit" });
  await ok("record_update", { objectTypeKey: "kit", recordId, properties: { id: 8 } });
  const refused = await save(old, { "properties.insured": "" });
  expect(refused.status).toBe(409);
  await save(refused);
  expect((await ok("record_get", { objectTypeKey: "kit", recordId })).record.properties).toEqual({
    name: "Saw",
    id: 8,
  });

  const member = await consoleOf(server, workspace, (await workspace.member()).email);
  expect((await member.open("/records")).text).not.toContain("Kit");
  const hidden = await member.open(`/records/kit/${recordId}`);
  expect([hidden.status, hidden.text]).toEqual([404, expect.not.stringContaining("object_type")]);
});

test("no page of any kind of record shows a name of the API", async () => {
  const { ok, open, org } = await signedIn(server);
  const { client } = await ok("crm_create_client", { name: "Oak" });
  const clientId = client.id;
  const { invoice } = await ok("finance_create_invoice", { ...INVOICE, clientId });
  await ok("finance_record_payment", { invoice_id: invoice.id, amount_cents: 1 });
  await ok("crm_create_deal", { name: "Roof", clientId });
  await ok("lead_factory_create_run", { name: "Fair", leads: [{ name: "Ash" }] });
  await ok("prospect_create", { name: "Elm" });
  await ok("work_item_create", { title: "Call" });
  await ok("calendar_event_create", { title: "Visit", starts_at: "2027-01-01T00:00:00Z" });

  const kinds = Object.values(catalog.resources).map(({ plural }) => plural.replaceAll("_", "-"));
  const isRecordPage = new RegExp(`^/app/${org}/(?:${kinds.join("|")})(?!/export)`);
  const seen = new Map([["/records", "/records"]]);
  for (const href of seen.values()) {
    const page = await open(href);
    const beforeHistory = textOf(page.html.replace(/<h2>History<\/h2>[\s\S]*<\/main>/, "</main>"));
    expect(
      [
        page.status,
        beforeHistory.match(
          /\w+_\w+|`|\b[a-z]+Id\b|-[\da-f]{12}(?!@)|\bnull\b|cents|(?<!External|Its) id\b/g,
        ),
      ],
      href,
    ).toEqual([200, null]);
    for (const link of linksOn(page).filter((one) => isRecordPage.test(one))) {
      const shape = link.replace(/\?.*/, "").replace(/[\da-f-]{36}/, "");
      if (!seen.has(shape)) seen.set(shape, link);
    }
  }
  expect(seen.size).toBeGreaterThan(55);
});

test("a module's own page keeps its path and its place in the menu", () => {
  const written = [
    { path: "/prospects", nav: { label: "Prospects", tool: "prospect_list" } },
    { path: "/vans/map" },
  ];
  const listOf = (resource) => recordPages(catalog, written, []).find(({ lists }) => lists === resource);
  expect(listOf("crm.prospect")).toMatchObject({ path: "/crm-prospects", nav: undefined });
  expect(listOf("fleet.van")).toMatchObject({ path: "/fleet-vans", nav: { label: "Vans" } });
  const withLayout = (layout) => () => recordPages(catalog, [], [{ layouts: [layout] }]);
  expect(withLayout({ resource: "van" })).toThrow("van, which is no resource");
  expect(withLayout({ resource: "fleet.van", columns: ["plates"] })).toThrow("plates, which is no field");
});
