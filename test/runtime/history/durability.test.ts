import { expect, test } from "vitest";
import { adminOf } from "../../support/cli.ts";
import { migratedDatabaseSettings } from "../../support/database.ts";
import { scratchFolder, writeFiles } from "../../support/folders.ts";
import { migrate } from "../../support/migrate.ts";
import { serve } from "../../support/processes.ts";
import { approverFor } from "../../support/real-console.ts";
import { callerFor } from "../../support/server.ts";
import { undoingWorkspace } from "../../support/undo.ts";
import { migratedSettings, newSettings, restoreInto, serverOn } from "../backup/support.ts";

test("an undo goes on after kill -9, and takes each change back once", async () => {
  const env = await migratedDatabaseSettings();
  const admin = adminOf(env);
  const { org } = await admin("workspace create --name Real --owner boss@example.com");
  const { id, token } = await admin(`key create --org ${org} --email boss@example.com --scopes all`);
  const approve = await approverFor(env, "boss@example.com");
  const first = await serve([], { env });
  const before = callerFor(first.url, token);
  for (const call of [0, 1, 2, 3, 4, 5]) {
    const rows = Array.from({ length: 500 }, (_, n) => ({ external_id: `${call} ${n}`, name: "Stray" }));
    await before.ok("crm_upsert_clients", { rows });
  }
  const { approval } = await before.ok("change_propose_undo", { key_id: id });
  const cardAt = async (caller) => (await caller.ok("approval_get", { approval_id: approval.id })).approval;
  await approve(approval);
  const soon = { timeout: 100_000, interval: 20 };
  await expect.poll(async () => (await cardAt(before)).result?.undo.done ?? 0, soon).toBeGreaterThan(0);
  await first.stop("SIGKILL");

  const after = callerFor((await serve([], { env })).url, token);
  expect((await cardAt(after)).result.undo.done).toBeLessThan(3000);
  await expect.poll(() => cardAt(after), { ...soon, interval: 250 }).toMatchObject({ state: "executed" });
  expect((await cardAt(after)).result.undo.counts).toMatchObject({
    removed: 3000,
    unchanged: 0,
    conflicts: 0,
  });
  expect(await after.all("crm_list_clients")).toEqual([]);
});

test("the history follows a migration's renames and drops, and leaves out its changes to rows", async () => {
  const server = await serverOn(await migratedSettings());
  const { agent, owner, undo, stored } = await undoingWorkspace(server);
  const { client } = await owner("crm_create_client", { name: "Old", status: "prospect" });
  await agent.ok("crm_update_client", { clientId: client.id, name: "Mess" });
  const folder = scratchFolder();
  const apply = (files) =>
    migrate(server.services.database.driver, [{ project: "shop", folder: writeFiles(folder, files) }]);
  const history = () =>
    server.sql("select table_name, after from svc_changes where record_id = $1", client.id);

  await apply({
    "0001_away.sql": `update crm_clients set external_id = 'migrated';
      alter table crm_clients rename name to title;
      alter table crm_clients drop status cascade;
      alter table crm_clients rename to crm_customers`,
  });
  expect(await history()).toMatchObject([
    { table_name: "crm_customers", after: { title: "Old" } },
    { table_name: "crm_customers", after: { title: "Mess" } },
  ]);
  expect(JSON.stringify(await history())).not.toContain("prospect");

  await apply({
    "0002_back.sql": `alter table crm_customers rename to crm_clients;
      alter table crm_clients rename title to name`,
  });
  await undo();
  expect(await stored("crm_clients")).toMatchObject([{ name: "Old", external_id: "migrated" }]);
});

test("a backup has the history, a restore adds nothing to it, and a cursor from before is refused", async () => {
  const source = await serverOn(await migratedSettings());
  const workspace = await source.workspace();
  const { client } = await workspace.ok("crm_create_client", { name: "Old" });
  const bytes = await source.backUp();
  const { changes, resume_cursor } = await workspace.ok("change_list", { order: "at" });

  const settings = await newSettings();
  await restoreInto(settings, bytes);
  const target = await serverOn(settings);
  await target.resume();
  const caller = callerFor(target.url, workspace.token);
  expect(await caller.all("change_list", { order: "at" })).toEqual(changes);
  expect((await caller.call("change_list", { cursor: resume_cursor })).error).toMatchObject({
    code: "STATE_CONFLICT",
    message: expect.stringContaining("A backup was restored"),
  });
  await caller.ok("crm_update_client", { clientId: client.id, name: "New" });
  expect(await caller.all("change_list", { order: "at", record_id: client.id })).toMatchObject([
    { action: "created" },
    { before: { name: "Old" }, after: { name: "New" } },
  ]);
});
