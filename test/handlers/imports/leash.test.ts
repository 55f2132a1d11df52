import { expect, test } from "vitest";
import { importingWorkspace } from "../../support/imports.ts";
import { decideNow, usageOf } from "../../support/leash.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();

const clients = (count) => `name\n${Array.from({ length: count }, (_, n) => `Client ${n}`).join("\n")}`;

async function leashed(leash) {
  const workspace = await importingWorkspace(server);
  const key = await workspace.key(leash);
  return {
    workspace,
    key,
    start: (count, input) => workspace.start("clients", clients(count), input, key),
    stored: async () => (await workspace.rows("crm_clients")).length,
    async advance({ id }) {
      await server.runJobs(workspace, "imports.clients");
      return (await workspace.ok("import_get", { import_id: id })).import;
    },
  };
}

test("an import counts the rows that it changes", async () => {
  const { key, start, advance } = await leashed({ hourly_cap: 12 });
  const first = await start(8);
  const before = await usageOf(key);
  expect((await advance(first)).status).toBe("completed");
  expect(await usageOf(key)).toBe(before + 8);
  expect(await advance(await start(9))).toMatchObject({
    status: "completed",
    counts: { created: 1, unchanged: 8 },
  });
  expect(await advance(await start(50, { dry_run: true }))).toMatchObject({ status: "completed" });
});

test("one that would pass the cap waits before it changes anything, and goes on when approved", async () => {
  const { workspace, key, start, advance, stored } = await leashed({ hourly_cap: 5 });
  const waiting = await advance(await start(20, { skip_invalid: true }));
  expect([waiting.status, await stored()]).toEqual(["importing", 0]);
  const [{ blob_id }] = await workspace.rows("imports_imports");
  const isKept = async () => (await workspace.rows("svc_blobs")).some(({ id }) => id === blob_id);
  expect(await isKept()).toBe(true);

  const usage = await usageOf(key);
  expect(await decideNow(server, workspace, waiting.approval)).toMatchObject({
    summary: expect.stringMatching(/cap of 5 records an hour.*create 20 records/),
    result: { import: { id: waiting.id } },
  });
  const done = await advance(waiting);
  expect([done.status, done.approval, done.counts.created]).toEqual(["completed", undefined, 20]);
  expect([await stored(), await usageOf(key), await isKept()]).toEqual([20, usage, false]);
});

test.each([
  ["rejected", ({ workspace }, card) => decideNow(server, workspace, card, "rejected", "Too many")],
  ["withdrawn", ({ workspace, key }) => workspace.admin("workspace_key_revoke", { id: key.keyId })],
  [
    "expired",
    async ({ workspace }) => {
      for (const job of ["svc.expire_card", "svc.announce_closed_card"]) await server.runJobs(workspace, job);
    },
  ],
])("it fails when its card is %s, and not when another key is revoked", async (state, close) => {
  const scene = await leashed({ hourly_cap: 5 });
  const waiting = await scene.advance(await scene.start(20));
  await scene.workspace.admin("workspace_key_revoke", { id: (await scene.workspace.key()).keyId });
  expect((await scene.advance(waiting)).approval).toEqual(waiting.approval);
  await close(scene, waiting.approval);
  expect(await scene.advance(waiting)).toMatchObject({
    status: "failed",
    error: expect.stringContaining(`ended as ${state}`),
  });
  expect(await scene.stored()).toBe(0);
});

/** Makes a change to the key in the transaction of the import's first batch, as if an owner had done so just then. */
async function afterFirstBatch({ key }, change, work) {
  const name = `tighten_${key.keyId.replaceAll("-", "")}`;
  await server.sql(`create function ${name}() returns trigger language plpgsql as $$ begin
    update svc_api_keys set ${change} where id = new.key_id; return null; end $$`);
  await server.sql(`create trigger ${name} after update on imports_imports for each row
    when (new.key_id = '${key.keyId}' and new.status = 'importing' and new.done > 0) execute function ${name}()`);
  return work().finally(() => server.sql(`drop function ${name} cascade`));
}

test.each(["hourly_cap = 505", "write_mode = 'card'"])(
  "with %s midway, it pauses at a batch and repeats none",
  async (change) => {
    const scene = await leashed({ hourly_cap: 1000 });
    const started = await scene.start(510);
    const waiting = await afterFirstBatch(scene, change, () => scene.advance(started));
    expect([waiting.progress.done, await scene.stored()]).toEqual([500, 500]);
    await decideNow(server, scene.workspace, waiting.approval);
    expect((await scene.advance(started)).counts).toMatchObject({ created: 510, unchanged: 0 });
  },
);

test("an import whose own call an owner approved is not asked about again", async () => {
  const { workspace, key, advance, stored } = await leashed({ write_mode: "card", hourly_cap: 1 });
  const { artifact_id } = await workspace.upload("clients.csv", clients(3));
  const { approval } = await key.ok("crm_import_clients", { artifact_id });
  const { result } = await decideNow(server, workspace, approval);
  expect([(await advance(result.import)).status, await stored()]).toEqual(["completed", 3]);
});

test("it fails at once, and says why, if no owner may read its file", async () => {
  const { workspace, stored } = await leashed();
  const member = await workspace.member();
  await workspace.admin("workspace_key_set", { id: member.keyId, hourly_cap: 5 });
  const { artifact_id } = await member.upload("clients.csv", clients(20), { inheritance_mode: "restricted" });
  const { id } = (await member.ok("crm_import_clients", { artifact_id })).import;
  await server.runJobs(workspace, "imports.clients");
  expect((await member.ok("import_get", { import_id: id })).import.error).toContain(
    "Share that with an owner",
  );
  expect([await stored(), await workspace.rows("svc_cards")]).toEqual([0, []]);
});
