import { expect, test } from "vitest";
import { sweep, sweepIfDue } from "../../../runtime/core/jobs/sweep.ts";
import { ROWS_A_BATCH } from "../../../runtime/core/jobs/sweep-batches.ts";
import { useServer } from "../../support/server.ts";

const server = useServer({ rateLimit: 6000 });
const sweepKeeping = (receiptRetentionDays) => sweep({ ...server.services, receiptRetentionDays });
const count = async (workspace, table) => (await workspace.rows(table)).length;

/** Copies of one of the workspace's receipts, with the ids and times that they would have had so long ago. */
const addOldReceipts = (workspace, days, copies, keyId = null) =>
  server.sql(
    `insert into svc_receipts (workspace_id, id, tool, risk, at, request_id, key_id, door, outcome)
    select $1, (lpad(to_hex((extract(epoch from at) * 1000)::bigint), 12, '0') || lpad(to_hex(n), 20, '0'))::uuid,
      'old', 'R0', at, gen_random_uuid(), $4::uuid, 'api', 'ok'
    from generate_series(1, $3::int) n, (select now() - $2::int * interval '1 day' as at) past`,
    workspace.id,
    days,
    copies,
    keyId,
  );
const oldReceipts = async (workspace) =>
  (await workspace.rows("svc_receipts")).filter(({ tool }) => tool === "old");

test("expired answers, continuations and rate windows go, and live ones stay", async () => {
  const [old, live] = [await server.workspace(), await server.workspace()];
  const tables = ["svc_idempotency_keys", "svc_continuations"];
  for (const workspace of [old, live])
    await workspace.ok("crm_create_client", { name: "x".repeat(12_000) }, { idempotencyKey: "k" });
  for (const table of tables)
    await server.sql(
      `update ${table} set expires_at = now() - interval '1 second' where workspace_id = $1`,
      old.id,
    );
  await server.sql(
    "update svc_rate_windows set ends_at = now() - interval '1 second' where key_id = $1",
    old.keyId,
  );
  await sweep(server.services);
  const counts = async (workspace) => [
    ...(await Promise.all(tables.map((table) => count(workspace, table)))),
    (await server.sql("select 1 from svc_rate_windows where key_id = $1", workspace.keyId)).length,
  ];
  expect([await counts(old), await counts(live)]).toEqual([
    [0, 0, 0],
    [1, 1, 1],
  ]);
  expect(server.logs.join()).not.toContain("sweep failed");
});

test("a table of many batches is swept to its end", async () => {
  await server.sql(
    `insert into svc_sign_in_links select 'many' || n, repeat('x', 200), now() + (case when n % 10 = 0 then 1 else -1 end) * interval '1 hour'
    from generate_series(1, 10000) n`,
  );
  await sweep(server.services);
  const left = await server.sql(
    "delete from svc_sign_in_links where token_hash like 'many%' returning token_hash",
  );
  expect([left.length, left.every(({ token_hash }) => token_hash.endsWith("0"))]).toEqual([1000, true]);
});

test("receipts go after their retention, except for each key's last, and never with a retention of 0", async () => {
  const [first, second] = [await server.workspace(), await server.workspace()];
  await addOldReceipts(first, 401, ROWS_A_BATCH + 5, first.keyId);
  await addOldReceipts(second, 401, 3);
  await addOldReceipts(second, 399, 2);
  await sweepKeeping(0);
  expect(await oldReceipts(first)).toHaveLength(ROWS_A_BATCH + 5);

  const newest = (await oldReceipts(first)).at(-1);
  await sweepKeeping(400);
  expect([await oldReceipts(first), (await oldReceipts(second)).length]).toEqual([[newest], 2]);
  await first.ok("crm_list_clients");
  await sweepKeeping(400);
  expect(await oldReceipts(first)).toEqual([]);
});

test("a closed card goes with the receipts, and an open or undismissed one never", async () => {
  const workspace = await server.workspace();
  const { note } = await workspace.ok("lab_create_note", { title: "Old" });
  for (const [state, days] of [
    ["rejected", 401],
    ["executing", 401],
    ["executed", 399],
    ["failed", 401],
  ]) {
    const { approval } = await workspace.ok("lab_propose_note_rename", { note_id: note.id, title: state });
    const age =
      "update svc_cards set state = $2, expires_at = now() - $3::int * interval '1 day' where id = $1";
    await server.sql(age, approval.id, state, days);
  }
  await sweepKeeping(400);
  expect((await workspace.rows("svc_cards")).map(({ state }) => state)).toEqual([
    "executing",
    "executed",
    "failed",
  ]);
});

test("an upload's status is forgotten after 30 days, but not during its scan, and its file stays", async () => {
  const workspace = await server.workspace();
  const { artifact_id } = await workspace.upload("kept.txt", "Kept");
  const presign = () =>
    workspace.ok("artifact_upload_presign", { filename: "a.txt", content_type: "text/plain", size_bytes: 1 });
  await presign();
  const { upload_session_id, upload_url, headers } = await presign();
  await fetch(upload_url, { method: "PUT", headers, body: "a" });
  await workspace.ok("artifact_upload_finalize", { upload_session_id });
  const waits = await server.sql(
    `select round(extract(epoch from start_after - now()) / 86400)::int as days from svc_jobs.job
    where name = 'artifacts.forget_upload' and data->>'workspaceId' = $1`,
    workspace.id,
  );
  expect(waits).toEqual(Array(3).fill({ days: 30 }));

  await server.runJobs(workspace, "artifacts.forget_upload");
  expect(await workspace.rows("artifacts_uploads")).toMatchObject([{ id: upload_session_id }]);
  const { file } = await workspace.ok("artifact_download", { artifact_id });
  expect(await (await fetch(file.url)).text()).toBe("Kept");
});

test("of the workers that ask, one sweeps, and none again within the hour", async () => {
  await server.sql("delete from svc_installation where name = 'next_sweep_at'");
  const ask = () => sweepIfDue(server.services);
  expect((await Promise.all([ask(), ask(), ask()])).sort()).toEqual([false, false, true]);
  expect(await ask()).toBe(false);
  await server.sql(
    "update svc_installation set value = (now() - interval '1 second')::text where name = 'next_sweep_at'",
  );
  expect(await ask()).toBe(true);
});

test("a job that has waited a year for a worker is kept, and runs", async () => {
  const workspace = await server.workspace();
  await workspace.ok("lab_create_note", { title: "a" });
  const [{ name }] = await server.sql(
    `update svc_jobs.job set start_after = start_after - interval '1 year', keep_until = keep_until - interval '1 year'
    where data->>'workspaceId' = $1 returning name`,
    workspace.id,
  );
  await server.services.queue.tidy();
  expect(await server.runJobs(workspace, name)).toBe(1);
});
