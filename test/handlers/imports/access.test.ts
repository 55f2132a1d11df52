import { expect, test } from "vitest";
import { timeInWords } from "../../../runtime/text/time-zone.ts";
import { consoleOf } from "../../support/console.ts";
import { useServer } from "../../support/server.ts";
import { refusal } from "../support.ts";

const server = useServer();
const FILE = "Name,Status,Secret column\nTern,secret status,x\nAlder,active,y";

async function memberImport() {
  const owner = await server.workspace();
  const member = await owner.member();
  const { artifact_id } = await member.upload("secret.csv", FILE, { inheritance_mode: "restricted" });
  const input = { artifact_id, dry_run: true, map: { "Secret column": "" } };
  const import_id = (await member.ok("crm_import_clients", input)).import.id;
  await server.runJobs(owner, "imports.clients");
  const share = (change) => member.ok("artifact_share", { artifact_id, ...change });
  return { owner, member, import_id, share };
}

test("an owner who is refused the file gets the import's state and counts, and nothing from the file", async () => {
  const { owner, member, import_id } = await memberImport();
  const whole = (await member.ok("import_get", { import_id })).import;
  expect(JSON.stringify(whole)).toMatch(/secret\.csv.*Secret column.*secret status/);

  const [one, list] = [await owner.call("import_get", { import_id }), await owner.call("import_list")];
  for (const shown of [one.data.import, ...list.data.imports])
    expect(shown).toMatchObject({
      status: "failed",
      counts: whole.counts,
      content_withheld: expect.stringContaining("file"),
    });
  const browser = await consoleOf(server, owner);
  const [history, report] = [await browser.open("/imports"), await browser.open(`/imports/${import_id}`)];
  expect(history.text).toContain("Not shown to you Clients Failed");
  expect(report.text).toMatch(/Rows 2 .* Bad rows 1 .*withheld/);
  expect(report.text).not.toMatch(/Import, skip|Back to the columns/);
  expect(one.text + list.text + history.html + report.html).not.toMatch(/secret/i);
});

test("the report follows the file's access of the moment, in replays too", async () => {
  const { owner, member, import_id, share } = await memberImport();
  await share({ add: [owner.email] });
  const get = () => owner.call("import_get", { import_id }, { idempotencyKey: "get" });
  const list = () => owner.call("import_list", {}, { idempotencyKey: "list" });
  expect((await get()).data.import).toEqual((await member.ok("import_get", { import_id })).import);
  expect((await list()).data.imports).toMatchObject([{ filename: "secret.csv" }]);

  await share({ remove: [owner.email] });
  for (const replay of [get, list]) await refusal(replay(), "FORBIDDEN");
});

test("a lead import's run does not give the file's name away", async () => {
  const owner = await server.workspace();
  const member = await owner.member();
  const { artifact_id } = await member.upload("secret.csv", "Name\nTern", { inheritance_mode: "restricted" });
  const { created_at } = (await member.ok("crm_import_leads", { artifact_id })).import;
  await server.runJobs(owner, "imports.leads");
  const runs = await owner.all("lead_factory_list_runs");
  expect(runs).toMatchObject([{ name: `Import of ${timeInWords(created_at, "UTC")}` }]);
  expect(JSON.stringify(runs)).not.toContain("secret");
});
