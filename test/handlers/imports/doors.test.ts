import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runSvc } from "../../support/cli.ts";
import { consoleOf } from "../../support/console.ts";
import { scratchFolder } from "../../support/folders.ts";
import { useServer } from "../../support/server.ts";

const server = useServer({ work: true });
const FILE = "Projekt;Preis, netto;Farbe\n<b>Schild</b>;3.000;rot\n";

test("svc import waits for the end, and svc export prints what it brought in", async () => {
  const { token } = await server.workspace();
  const path = join(scratchFolder(), "deals.csv");
  writeFileSync(path, FILE);
  const svc = (...args) => runSvc(args, { SVC_URL: server.url, SVC_TOKEN: token });
  const command = ["import", "deals", path, "--map", "name=Projekt,Preis, netto=value", "--currency", "eur"];

  expect(await svc(...command)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/"Preis, netto".*--locale/),
  });
  expect(await svc(...command, "--locale", "de")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/1 created.*kept in details: "Farbe"/s),
  });
  const { stdout } = await svc("export", "deals", "--format", "json");
  expect(JSON.parse(stdout)).toMatchObject([{ name: "<b>Schild</b>", value_cents: 300000, currency: "EUR" }]);
  expect((await svc("import", "deals", path, "--map", "Projekt")).code).toBe(2);
}, 120_000);

test("the console previews a file, takes corrections and imports it", async () => {
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace);
  const body = new FormData();
  const fields = {
    _csrf: await browser.csrf(),
    _action: "upload",
    kind: "deals",
    file: new File([FILE], "deals.csv"),
  };
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  const { url } = await browser.open("/imports", { method: "POST", body });
  const shown = (at) => expect.poll(async () => (await browser.open(at)).text, { timeout: 50_000 });
  await shown(url).toMatch(/No column holds name.*<b>Schild<\/b>/);

  const chosen = {
    kind: "deals",
    "column.0": "Projekt",
    "field.0": "name",
    "column.1": "Preis, netto",
    "field.1": "value_cents",
    locale: "de",
    currency: "EUR",
  };
  expect((await browser.act(url, "read", chosen)).text).toContain("1 record from 1 row");
  const dryRun = await browser.act(url, "read", { ...chosen, start: "dry" });
  await shown(dryRun.url).toMatch(/What would happen.*Created 1 /);
  expect(await workspace.all("crm_list_deals")).toEqual([]);
  await shown((await browser.act(dryRun.url, "start", {})).url).toMatch(
    /Created 1 .*kept in details: "Farbe"/,
  );
  expect(await workspace.all("crm_list_deals")).toMatchObject([{ value_cents: 300000 }]);
  expect((await browser.open("/imports")).text).toMatch(/deals.csv deals completed/);
  expect((await browser.act("/imports", "export", { kind: "deals", format: "csv" })).text).toContain(
    "Download deals.csv",
  );
}, 120_000);

test("the console offers a project's own kinds, and shows what a file would overwrite", async () => {
  const workspace = await server.workspace();
  await workspace.ok("van_create", { plate: "AB 1", seats: 2, external_id: "V-1" });
  const browser = await consoleOf(server, workspace);
  expect((await browser.open("/imports")).text).toMatch(
    /What it holds.*Vans.*What to export.*Payments.*Vans/,
  );
  const body = new FormData();
  const file = new File(["external_id,Plate,Seats\nV-1,AB 1,5\n"], "vans.csv");
  for (const [name, value] of Object.entries({
    _csrf: await browser.csrf(),
    _action: "upload",
    kind: "vans",
    file,
  }))
    body.append(name, value);
  const { url } = await browser.open("/imports", { method: "POST", body });
  const shown = (at) => expect.poll(async () => (await browser.open(at)).text, { timeout: 50_000 });
  await shown(url).toMatch(/Updated 1 .*Records that would change.* AB 1 seats 2 5 .*--overwrite/);

  const dryRun = await browser.act(url, "read", { kind: "vans", overwrite: "yes", start: "dry" });
  await shown(dryRun.url).toMatch(/Nothing has changed.* AB 1 seats 2 5 /);
  const real = await browser.act(dryRun.url, "start", {});
  await shown(real.url).toMatch(/What happened.*Updated 1 /);
  const { options } = (await workspace.ok("import_get", { import_id: real.url.split("/").at(-1) })).import;
  expect([options.overwrite, (await workspace.all("van_list"))[0].seats]).toEqual([true, 5]);
}, 120_000);
