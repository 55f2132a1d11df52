import { expect, test } from "vitest";
import { timeInWords } from "../../../runtime/text/time-zone.ts";
import { callInConsole, consoleOf, textOf } from "../../support/console.ts";
import { formOn, linksOn, submit } from "../../support/forms.ts";
import { importingWorkspace } from "../../support/imports.ts";
import { inlineCell, xlsx } from "../../support/office.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
const DOUBTFUL = "Projekt;Preis, netto;Close date;Farbe\n<b>Schild</b>;3.000;03/04/2027;rot\n";
const MAPPED = { "field.0": "name", "field.1": "value_cents" };
const SETTLED = { ...MAPPED, mark: ",", order: "day", currency: "€" };
const BACK = "Back to the columns and options";

const isOff = ({ html }) => html.includes("<button disabled>Import<") && !html.includes('name="start"');

/** By a control's name, the error beside it. */
const errorsOn = ({ html }) =>
  Object.fromEntries(
    [...html.matchAll(/name="([^"]+)"[^>]* aria-invalid[\s\S]*?<span class="error">([^<]*)/g)].map(
      ([, name, text]) => [name, textOf(text)],
    ),
  );

async function setUp() {
  const workspace = await importingWorkspace(server);
  const browser = await consoleOf(server, workspace);
  function plain(page) {
    expect(page.text).not.toMatch(/--[a-z]|[a-z]_[a-z]|[0-9a-f]{8}-/);
    return page;
  }
  const send = async (page, typed) => plain(await submit(browser, page, typed));
  return {
    ...workspace,
    browser,
    send,
    async preview(kind, content) {
      const { upload_session_id } = await workspace.upload("export.csv", content);
      return plain(await browser.open(`/imports/new/${upload_session_id}?kind=${kind}`));
    },
    /** Presses a button that starts an import, and gives its report. */
    async report(kind, page, typed) {
      const { url } = await send(page, typed);
      await server.runJobs(workspace, `imports.${kind}`);
      return plain(await browser.open(url));
    },
    back: async (report) => plain(await browser.open(linksOn(report, BACK)[0])),
  };
}

test("a preview asks for what the file leaves in doubt, and every report leads back to the answers", async () => {
  const { preview, send, report, back, all, browser } = await setUp();
  const first = await preview("deals", DOUBTFUL);
  expect(first.text).toMatch(/No column holds Name.*<b>Schild<\/b>/);
  const mapped = await send(first, MAPPED);
  expect(errorsOn(mapped)).toEqual({ mark: expect.stringContaining("Choose the decimal mark") });
  // A decimal mark says nothing about dates.
  const marked = await send(mapped, { mark: "," });
  expect(errorsOn(marked)).toEqual({ order: expect.stringContaining("Choose the order of dates") });
  const dollars = await send(marked, { order: "month", currency: "$" });
  expect(errorsOn(dollars)).toEqual({ currency: expect.stringContaining("USD, CAD or AUD") });
  expect(formOn(dollars).fields).toMatchObject({ ...MAPPED, currency: "$" });
  expect([first, mapped, marked, dollars].map(isOff)).toEqual([true, true, true, true]);

  const ready = await send(dollars, { currency: "€" });
  expect(ready.text).toContain(
    "Name Status Pipeline Stage Value Close date Farbe 2 New <b>Schild</b> Open Sales New 3,000.00 EUR 4 Mar 2027 rot Dates are read with the month first. Numbers are read with a decimal comma.",
  );
  const kept = { ...MAPPED, mark: ",", order: "month", currency: "EUR" };
  const dryRun = await report("deals", ready, { start: "dry" });
  expect(dryRun.text).toMatch(/Nothing has changed.*New 1 /);
  expect(await all("crm_list_deals")).toEqual([]);
  expect(formOn(await back(dryRun)).fields).toMatchObject(kept);

  // The browser's Back button gives the form that started the dry run.
  const real = await report("deals", ready, { start: "real" });
  expect(await all("crm_list_deals")).toMatchObject([
    { value_cents: 300000, currency: "EUR", close_date: "2027-03-04" },
  ]);
  expect(formOn(await back(real)).fields).toMatchObject(kept);
  expect((await browser.open(linksOn(real, "See the deals")[0])).text).toContain("<b>Schild</b>");
  expect((await browser.open("/imports")).text).toContain("export.csv Deals Imported");
  expect((await browser.act("/imports", "export", { kind: "deals" })).text).toContain("Download deals.csv");
});

test("only what a preview has shown and accepted is imported", async () => {
  const { preview, send, all } = await setUp();
  const refused = await preview("deals", DOUBTFUL);
  expect(isOff(await send(refused, { start: "real" }))).toBe(true);
  const ready = await send(refused, SETTLED);
  for (const typed of [
    { "field.3": "" },
    { order: "month" },
    { currency: "₺" },
    { overwrite: "yes" },
    { kind: "leads" },
  ])
    expect((await send(ready, { ...typed, start: "real" })).text).toContain("Nothing was imported yet");
  expect((await send(ready, { currency: "₺" })).text).toContain("3,000.00 TRY");
  expect(await all("import_list")).toEqual([]);
});

test("two columns on one field are an error beside both, and columns of one header are chosen apart", async () => {
  const { preview, send } = await setUp();
  const clash = await send(await preview("clients", "Name,Other,Other\nAlder,Otley,UK\n"), {
    "field.2": "name",
  });
  expect(errorsOn(clash)).toEqual({
    "field.0": 'Name is also chosen for "Other". A field takes one column.',
    "field.2": 'Name is also chosen for "Name". A field takes one column.',
  });
  expect([isOff(clash), isOff(await send(clash))]).toEqual([true, true]);
  const mended = await send(clash, { "field.1": "", "field.2": "details.country" });
  expect(mended.text).toContain("Line Name Status Country 2 New Alder Active UK ");
});

test("a failed import from the command line leads back to its choices, and its bad rows can be skipped", async () => {
  const workspace = await setUp();
  const { browser, back, send, report, all } = workspace;
  const input = {
    map: { name: "projekt", "Preis, netto": "value", Farbe: "" },
    locale: "de",
    currency: "eur",
  };
  const { id, error } = await workspace.import("deals", `${DOUBTFUL}Banner;viel;;\n`, input);
  expect(error).toContain("--skip-invalid");
  const failed = await browser.open(`/imports/${id}`);
  expect(failed.text).toMatch(/or import the rest\. .*Import, skip 1 bad row.*"viel" is not an amount/);
  const page = await back(failed);
  const kept = { ...SETTLED, "field.3": "", currency: "EUR" };
  expect(formOn(page).fields).toMatchObject(kept);
  const changed = await send(page, { "field.2": "" });
  expect(formOn(changed).fields).toMatchObject({ ...kept, "field.2": "" });
  expect(changed.text).toContain("Import 1 record, skip 1 bad row");
  await report("deals", changed, { start: "real" });
  expect(await all("crm_list_deals")).toMatchObject([{ value_cents: 300000, close_date: null }]);
});

test("a project's own kinds are offered, and a preview shows what a file would overwrite", async () => {
  const { ok, all, browser, preview, send, report } = await setUp();
  await ok("van_create", { plate: "AB 1", seats: 2, external_id: "V-1" });
  expect((await browser.open("/imports")).text).toMatch(
    /What it holds.*Vans.*What to export.*Payments.*Vans/,
  );
  const page = await preview("vans", "ID,Plate,Seats\nV-1,AB 1,5\n");
  expect(page.text).toMatch(/Updated 1 .*Records that would change.* AB 1 Seats 2 5 /);
  const dryRun = await report("vans", await send(page, { overwrite: "yes" }), { start: "dry" });
  expect(dryRun.text).toMatch(/Nothing has changed.* AB 1 Seats 2 5$/);
  const real = await report("vans", dryRun);
  const { options } = (await ok("import_get", { import_id: real.url.split("/").at(-1) })).import;
  expect([options.overwrite, (await all("van_list"))[0].seats]).toEqual([true, 5]);
});

test("a link preselects an object type, whose labels the preview uses for the sheet that is chosen", async () => {
  const { ok, browser, preview, send, report } = await setUp();
  const properties = [
    { key: "sqm", label: "Floor area", type: "number", required: true },
    { key: "is_let", type: "boolean" },
  ];
  await ok("object_type_create", { key: "room", name: "Rooms", properties });
  const kindAt = async (query) => formOn(await browser.open(`/imports?${query}`), "upload").fields.kind;
  expect([await kindAt("kind=leads"), await kindAt("kind=records&objectTypeKey=room")]).toEqual([
    "leads",
    "records:room",
  ]);

  const sheet = (area) => ({ rows: [["Floor area", "Is let"].map(inlineCell), [area, inlineCell("yes")]] });
  const page = await preview("records:room", await xlsx([sheet(12), sheet(30)]));
  expect(page.text).toContain("Line Floor area Is let 2 New 12 Yes");
  const [, , second] = /name="sheet".*?<\/select>/s.exec(page.html)[0].match(/(?<=value=")[^"]*/g);
  const chosen = await send(page, { sheet: second });
  expect(chosen.text).toContain("2 New 30 Yes");
  const [list] = linksOn(await report("records", chosen, { start: "real" }), "See the Rooms");
  expect((await browser.open(list)).text).toMatch(/Floor area.* 30 /);
});

test("more choices than a link can hold stay in the form", async () => {
  const { preview, send, report, all } = await setUp();
  const headers = Array.from({ length: 60 }, (_, at) => `Question ${at} ${"x".repeat(80)}`);
  const page = await preview("clients", `Name,${headers}\nAlder,${headers.map(() => "a")}\n`);
  const leftOut = Object.fromEntries(headers.map((_, at) => [`field.${at + 1}`, ""]));
  await report("clients", await send(page, leftOut), { start: "real" });
  expect((await all("crm_list_clients")).map(({ details }) => details)).toEqual([{}]);
});

test("a time that names no zone is read in the workspace's, by a preview and an import alike", async () => {
  const workspace = await setUp();
  const { preview, report, all } = workspace;
  await callInConsole(server, workspace, workspace.email, "workspace_settings_set", {
    time_zone: "Europe/Berlin",
  });
  const stored = {
    "2027-01-15 09:00": "2027-01-15T08:00",
    "2027-07-15 9:00 pm": "2027-07-15T19:00",
    "2027-01-16": "2027-01-15T23:00",
    "2027-03-28 02:30": "2027-03-28T01:30",
    "2027-01-17T09:00Z": "2027-01-17T09:00",
    "2027-01-18 09:00 -05:00": "2027-01-18T14:00",
    "1800000000": "2027-01-15T08:00",
  };
  const rows = Object.keys(stored).map((text) => `At ${text},${text}\n`);
  const page = await preview("calendar_events", `Title,Starts at\n${rows.join("")}`);
  expect(page.text).toMatch(/At 2027-01-15 09:00 15 Jan 2027, 09:00 .*the workspace's, Europe\/Berlin/);
  await report("calendar_events", page, { start: "real" });
  const events = await all("calendar_event_list");
  expect(Object.fromEntries(events.map((one) => [one.title.slice(3), one.starts_at.slice(0, 16)]))).toEqual(
    stored,
  );

  const inUtc = await preview("calendar_events", "Title,Starts at (UTC)\nCall,2027-02-01 09:00\n");
  expect(inUtc.text).toContain("Call 1 Feb 2027, 10:00");

  await report("leads", await preview("leads", "Name,Email\nAda,ada@example.com\n"), { start: "real" });
  const [{ created_at }] = await all("import_list");
  expect(await all("lead_factory_list_runs")).toMatchObject([
    { name: `Import of ${timeInWords(created_at, "Europe/Berlin")}` },
  ]);
});
