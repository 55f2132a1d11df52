import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { holdBlobs } from "../../../runtime/blobs/backup-hold.ts";
import { LOCK_TABLES } from "../../../runtime/storage/lock-tables.ts";
import { planned } from "../../codegen/resources/projects.ts";
import { mail, newInvoice } from "../../handlers/agent/support.ts";
import { newEndpoint, payInvoice } from "../../handlers/webhooks/support.ts";
import { press } from "../../support/cards.ts";
import { consoleOf } from "../../support/console.ts";
import { scratchFolder, writeFiles } from "../../support/folders.ts";
import { onPostgres } from "../../support/postgres.ts";
import { callerFor } from "../../support/server.ts";
import { startSmtp } from "../../support/smtp.ts";
import { download } from "../../support/uploads.ts";
import { everyRow, everyRowAt, migratedSettings, newSettings, restoreInto, serverOn } from "./support.ts";

const journalOf = (files) => [{ project: "shop", folder: writeFiles(scratchFolder(), files) }];
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.includes("postgres"))
    .map(({ name }) => name)
    .sort();
const JOBS =
  "select name, data, extract(epoch from start_after)::float8 as due from svc_jobs.job order by 1, 2";

const SHOP = {
  "0001_initial.sql": `
    create type mood as enum ('calm');
    create table "Odd Things" (id integer generated always as identity primary key, "select" text, amount numeric,
      ratio float8, at timestamptz, span interval, bytes bytea, doc json, grid text[][], mood mood, flag boolean,
      parent integer references "Odd Things", twice numeric generated always as (amount * 2) stored);
    create table seeded (name text primary key);
    insert into seeded values ('kept'), ('deleted since');
    create function shout() returns trigger language plpgsql as $$ begin new.name = new.name || '!'; return new; end $$;
    create trigger shout before insert on seeded for each row execute function shout();`,
  "0002_cross.sql": "alter type mood add value 'cross';",
};

test("every row, file and queued job of every project comes back as it was", async () => {
  const journals = journalOf(SHOP);
  const source = await serverOn(await migratedSettings(), { journals });
  const [first, second] = [await source.workspace(), await source.workspace()];
  const content = randomBytes(1_200_000).toString("hex");
  const { artifact_id } = await first.upload("large.txt", content);
  await first.upload("words.txt", "Heron and kingfisher");
  await source.runJobs(first, "artifacts.extract_text");
  const create = (caller) =>
    caller.call(
      "crm_create_client",
      { name: 'Ünï "q"\\\n😀', details: { a: "123" } },
      { idempotencyKey: "k" },
    );
  const created = await create(second);
  await second.ok("lab_create_note", { title: "A project's own", clientId: created.data.client.id });
  await source.sql(
    "insert into crm_clients (workspace_id, name, status) select $1, 'Client ' || n, 'active' from generate_series(1, 2500) n",
    first.id,
  );
  const pending = await first.ok("artifact_upload_presign", {
    filename: "a.txt",
    content_type: "text/plain",
    size_bytes: 2,
  });
  await fetch(pending.upload_url, { method: "PUT", body: "hi" });
  await source.sql(`insert into "Odd Things" ("select", amount, ratio, at, span, bytes, doc, grid, mood, flag, parent) values
    ('', 12345678901234567890.000001, 0.1::float8 + 0.2, 'infinity', '-1 mon 2 days -00:00:00.000001', '\\x00ff0a', '{"b": 1,  "a": 1e400}', '{{a,NULL},{"NULL",""}}', 'cross', true, 2),
    (repeat('long ', 500000), 'NaN', '-0', '2026-08-12 09:30:00.123456+02', null, '', 'null', '{}', null, false, 1)`);
  await source.sql("delete from seeded where name <> 'kept'");
  const queueWithKey = ({ services }, data, key) =>
    services.database.transaction(first.id, async (transaction) =>
      services.queue.enqueuer(transaction, first.id)({ name: "lab.tag_note", timeoutSeconds: 30 }, data, {
        key,
      }),
    );
  for (const data of [1, 2, 3]) await queueWithKey(source, data, data < 3 ? "note:1" : undefined);
  // An update moves the first job's row behind the others.
  await source.sql("update svc_jobs.job set priority = 0 where data->'data' = '1'");
  const [rows, jobs, bytes] = [await everyRow(source.sql), await source.sql(JOBS), await source.backUp()];

  const settings = await newSettings();
  const done = await restoreInto(settings, bytes, journals);
  expect(done).toMatchObject({
    workspaces: 2,
    rows: Object.values(rows).flat().length,
    lost_files: [],
    left_out: [],
  });
  const target = await serverOn(settings, { journals });
  await target.resume();
  expect(await everyRow(target.sql)).toEqual(rows);
  const queued = await target.sql(JOBS);
  const without = ({ due: _, ...job }) => job;
  expect(queued.map(without)).toEqual(jobs.map(without));
  const latest = (list) => Math.max(...list.map(({ due }) => due));
  expect(Math.abs(latest(queued) - latest(jobs))).toBeLessThan(2);
  await queueWithKey(target, 4, "note:1");
  expect(
    await target.sql(`select array_agg((data->>'data')::int order by created_on, id) as jobs from svc_jobs.job
      where name = 'lab.tag_note' group by singleton_key order by 1`),
  ).toEqual([{ jobs: [1, 2, 4] }, { jobs: [3] }]);

  const [one, two] = [first, second].map(({ token }) => callerFor(target.url, token));
  expect(String(await download((await one.ok("artifact_download", { artifact_id })).file))).toBe(content);
  expect((await one.ok("artifact_search", { query: "kingfisher" })).artifacts).toHaveLength(1);
  expect((await create(two)).text).toBe(created.text);
  expect(await two.all("crm_list_clients")).toHaveLength(1);
  const { upload_session_id } = pending;
  expect((await one.ok("artifact_upload_finalize", { upload_session_id })).phase).toBe("processing");
  // The sequence, the trigger and the foreign key are all back at work.
  expect(await target.sql('insert into "Odd Things" default values returning id')).toEqual([{ id: 3 }]);
  expect(await target.sql("insert into seeded values ('new') returning name")).toEqual([{ name: "new!" }]);
  await expect(target.sql('insert into "Odd Things" (parent) values (99)')).rejects.toThrow("23503");
});

test("an older backup is migrated as it is restored, and a newer one is refused", async () => {
  const old = { "0001_initial.sql": "create table prices (euros integer);" };
  const change =
    "alter table prices rename euros to cents; update prices set cents = cents * 100; update crm_clients set name = upper(name);";
  const source = await serverOn(await migratedSettings(), { journals: journalOf(old) });
  const workspace = await source.workspace();
  await workspace.ok("crm_create_client", { name: "Alder" });
  await source.sql("insert into prices values (3)");
  await source.services.database.driver.batch([
    { text: "create table by_hand as select 1 as one", values: [] },
  ]);
  const bytes = await source.backUp();

  const settings = await newSettings();
  const refused = (journals) => expect(restoreInto(settings, bytes, journals)).rejects;
  await refused([]).toThrow("the project shop. Restore it from that project's folder");
  await refused(journalOf({ "0000_earlier.sql": "select 1;" })).toThrow(
    "newer than this code, which lacks migration 0001_initial.sql",
  );
  await refused(journalOf({ "0001_initial.sql": "select 1;" })).toThrow("differs from the one");

  const { left_out } = await restoreInto(settings, bytes, journalOf({ ...old, "0002_cents.sql": change }));
  const { prices, crm_clients } = await everyRowAt(settings);
  expect([prices, crm_clients, left_out]).toEqual([
    ["(300)"],
    [expect.stringContaining("ALDER")],
    ["table public.by_hand"],
  ]);
});

test("rows that are older than a NOT VALID check come back, and the check holds for new ones", async () => {
  const journals = journalOf({
    "0001_initial.sql": "create table prices (cents integer); insert into prices values (-1);",
    "0002_positive.sql": "alter table prices add check (cents > 0) not valid;",
  });
  const source = await serverOn(await migratedSettings(), { journals });
  const settings = await newSettings();
  await restoreInto(settings, await source.backUp(), journals);
  const target = await serverOn(settings, { journals });
  expect(await target.sql("select cents from prices")).toEqual([{ cents: -1 }]);
  await expect(target.sql("insert into prices values (-2)")).rejects.toThrow("23514");
});

test("nothing that went out after the backup goes out again as something new", async () => {
  const smtp = await startSmtp();
  const source = await serverOn(await migratedSettings(), { smtp: smtp.settings });
  const workspace = await source.workspace();
  const endpoint = await newEndpoint(workspace);
  const cards = [];
  for (let index = 0; index < 4; index++)
    cards.push((await workspace.ok(...mail(await newInvoice(workspace)))).approval);
  const [, approved, executing, rejected] = cards;
  for (const card of [approved, executing]) await press(source, workspace, card, "approve");
  await press(source, workspace, rejected, "reject");
  await source.sql("update svc_cards set state = 'executing' where id = $1", executing.id);
  const { run_id } = await workspace.ok("run_start", { goal: "Chase the invoices" });
  await payInvoice(workspace);
  await source.runJobs(workspace, "svc.dispatch_event");
  await payInvoice(workspace);
  expect(await source.sql("select 1 from svc_sessions")).not.toEqual([]);
  const bytes = await source.backUp();

  async function work(server) {
    for (const job of ["svc.execute_card", "svc.dispatch_event", "webhooks.deliver"])
      await server.runJobs(workspace, job);
    return endpoint.requests
      .splice(0)
      .map(({ headers, body }) => `${headers["x-svc-delivery"]} ${headers["x-svc-signature"]} ${body}`)
      .sort();
  }
  const delivered = await work(source);
  expect([delivered.length, smtp.received.length]).toEqual([2, 1]);

  const settings = await newSettings();
  expect((await restoreInto(settings, bytes)).closed_cards).toBe(3);
  const target = await serverOn(settings, { smtp: smtp.settings });
  await target.resume();
  expect(await work(target)).toEqual(delivered);
  for (const job of ["svc.notify_owners", "agent.step"])
    expect(await target.runJobs(workspace, job)).toBeGreaterThan(0);
  const caller = callerFor(target.url, workspace.token);
  const stateOf = async ({ id }) => (await caller.ok("approval_get", { approval_id: id })).approval.state;
  expect(await Promise.all(cards.map(stateOf))).toEqual([
    "expired",
    "outcome_unknown",
    "outcome_unknown",
    "rejected",
  ]);
  expect(await caller.all("approval_list", { needs_attention: true })).toMatchObject([
    { id: executing.id },
    { id: approved.id },
  ]);
  expect((await caller.ok("run_get", { run_id })).run).toMatchObject({
    status: "cancelled",
    error: { message: expect.stringContaining("restored") },
  });
  expect([smtp.received.length, await target.sql("select 1 from svc_sessions")]).toEqual([1, []]);
  await smtp.close();
});

test("an invitation, which may have been used since the backup, must be renewed", async () => {
  const source = await serverOn(await migratedSettings());
  const workspace = await source.workspace();
  const { act } = await consoleOf(source, workspace, workspace.email);
  const { text } = await act("/members", "invite", { email: "new@example.com", role: "member" });
  const [path] = /\/app\/sign-in\/invitation\/\S+/.exec(text);
  const settings = await newSettings();
  await restoreInto(settings, await source.backUp());
  const invites = async ({ url }) => (await (await fetch(url + path)).text()).includes("Join Test workspace");
  expect([await invites(source), await invites(await serverOn(settings))]).toEqual([true, false]);
});

test("a refused restore leaves the target as it was", async () => {
  const sourceSettings = await migratedSettings();
  const source = await serverOn(sourceSettings);
  await (await source.workspace()).upload("a.txt", "Kept");
  const bytes = await source.backUp();
  const cut = bytes.subarray(0, -1);
  const [rows, files] = [await everyRow(source.sql), filesIn(sourceSettings.dataDir)];
  await source.close();

  await expect(restoreInto(sourceSettings, bytes)).rejects.toThrow("already holds data, in svc_workspaces");
  const settings = await newSettings();
  await expect(restoreInto(settings, cut)).rejects.toThrow("cut short");
  await expect(restoreInto({ ...settings, secretKey: "x".repeat(32) }, bytes)).rejects.toThrow(
    "SVC_SECRET_KEY is not the backup's",
  );
  expect([await everyRowAt(settings), filesIn(settings.dataDir)]).toEqual([{}, []]);
  writeFileSync(join(settings.dataDir, "secret.key"), "another");
  await expect(restoreInto(settings, bytes)).rejects.toThrow("holds the key of another database");
  rmSync(join(settings.dataDir, "secret.key"));
  // Only the database moves, so the store is the source's own.
  if (onPostgres)
    await expect(restoreInto({ ...settings, dataDir: sourceSettings.dataDir }, cut)).rejects.toThrow(
      "cut short",
    );
  expect([await everyRowAt(sourceSettings), filesIn(sourceSettings.dataDir)]).toEqual([rows, files]);

  // A server that has only started is no obstacle once it has stopped, unless it has migrated further.
  const started = await serverOn(settings);
  if (onPostgres) await expect(restoreInto(settings, bytes)).rejects.toThrow("A server is connected");
  await started.close();
  const ownKey = readFileSync(join(settings.dataDir, "secret.key"), "utf8");
  await restoreInto(settings, bytes);
  const restored = await serverOn(settings);
  await restored.resume();
  expect(await everyRow(restored.sql)).toEqual(rows);
  const replaced = readdirSync(settings.dataDir).find((name) => name.startsWith("secret.key.replaced-"));
  expect(readFileSync(join(settings.dataDir, replaced), "utf8")).toBe(ownKey);

  const [ahead, journals] = [await migratedSettings(), journalOf({ "0001_initial.sql": "select 1;" })];
  await (await serverOn(ahead, { journals })).close();
  await expect(restoreInto(ahead, bytes, journals)).rejects.toThrow("newer schema than the backup's");
});

test("a file that is deleted during a backup is still in it, and files that the store has lost are named", async () => {
  const settings = await migratedSettings();
  const source = await serverOn(settings);
  const workspace = await source.workspace();
  for (const name of ["deleted", "lost", "changed"]) await workspace.upload(`${name}.txt`, name);
  const [deleted, lost, changed] = (await workspace.rows("svc_blobs")).map(
    ({ id }) => `${workspace.id}/${id}`,
  );
  const pathOf = (key) => join(settings.dataDir, "blobs", key);
  rmSync(pathOf(lost));
  writeFileSync(pathOf(changed), "rotten");

  await holdBlobs(source.services.database.driver);
  const backup = source.newBackup();
  const frames = [];
  let hasDeleted = false;
  for await (const frame of backup.bytes()) {
    frames.push(frame);
    // The first blob has been opened, and the rows are read.
    if (!frame.includes('"type":"blob"') || hasDeleted) continue;
    hasDeleted = true;
    await source.sql("update artifacts_items set expires_at = now()");
    for (const { id } of await workspace.rows("artifacts_items"))
      await source.services.database.transaction(workspace.id, async (transaction) =>
        source.services.queue.enqueuer(transaction, workspace.id)(
          { name: "artifacts.expire", timeoutSeconds: 60 },
          { id },
        ),
      );
    await source.runJobs(workspace, "artifacts.expire");
    await source.runJobs(workspace, "svc.remove_unkept_blob");
  }
  expect([
    await workspace.rows("svc_blobs"),
    existsSync(pathOf(deleted)),
    existsSync(pathOf(changed)),
  ]).toEqual([[], true, true]);
  expect(backup.summary.lost_files.sort()).toEqual([lost, changed]);

  const target = await newSettings();
  expect((await restoreInto(target, Buffer.concat(frames))).lost_files.sort()).toEqual([lost, changed]);
  expect(readFileSync(join(target.dataDir, "blobs", deleted), "utf8")).toBe("deleted");
  await source.sql("delete from svc_installation where name = 'keep_blobs_until'");
  await source.runJobs(workspace, "svc.remove_unkept_blob");
  expect(filesIn(join(settings.dataDir, "blobs"))).toEqual([]);
});

test.runIf(onPostgres)(
  "a backup that starts during a migration has the rows of a table that it rewrites",
  async () => {
    const source = await serverOn(await migratedSettings());
    await (await source.workspace()).ok("crm_create_client", { name: "Kept" });
    const migrating = await source.services.database.driver.connect();
    await migrating.script(`begin; ${LOCK_TABLES}`);
    const backup = source.backUp();
    const WAITING =
      "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    await expect.poll(() => source.sql(WAITING), { timeout: 30_000 }).toHaveLength(1);
    await migrating.script("alter table crm_clients alter status type text using 'rewritten'; commit");
    migrating.release();

    const target = await newSettings();
    await restoreInto(target, await backup);
    expect((await everyRowAt(target)).crm_clients).toEqual([expect.stringMatching(/Kept.*rewritten/)]);
  },
);

test("resources with derived columns and circular references come back, also through a later rename", async () => {
  const resources = (noun, name, from = {}) => ({
    [noun]: {
      renamed_from: from.table,
      fields: {
        [name]: { type: "string", search: true, order: true, unique: true, renamed_from: from.field },
        size: { type: "integer", computed: `length(${name})` },
        spare_id: { ref: noun, on_delete: "clear" },
        crew_id: { ref: "crew" },
      },
    },
    crew: { fields: { vehicle_id: { ref: noun, required: true, on_delete: "cascade" } } },
  });
  const journalsOf = ({ root }) => [{ project: "shop", folder: join(root, "handlers/migrations") }];
  const first = await planned(undefined, resources("van", "plate"));
  const source = await serverOn(await migratedSettings(), { journals: journalsOf(first) });
  const { id } = await source.workspace();
  await source.sql(
    "insert into shop_vans (workspace_id, id, plate, spare_id) values ($1, $1, 'Élan', $1)",
    id,
  );
  await source.sql("insert into shop_crews (workspace_id, id, vehicle_id) values ($1, $1, $1)", id);
  await source.sql("update shop_vans set crew_id = id");
  const { shop_vans, shop_crews } = await everyRow(source.sql);
  expect(shop_vans).toEqual([expect.stringContaining(",elan,elan,")]);

  const second = await planned(first, resources("truck", "tag", { table: "shop_vans", field: "plate" }));
  const target = await newSettings();
  expect(await restoreInto(target, await source.backUp(), journalsOf(second))).toMatchObject({
    left_out: [],
  });
  expect(await everyRowAt(target)).toMatchObject({ shop_trucks: shop_vans, shop_crews });
});
