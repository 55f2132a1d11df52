import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { invoke } from "../../../runtime/core/invoke.ts";
import { memberCaller } from "../../../runtime/identity/authenticate.ts";
import { businessRows } from "../../support/business-rows.ts";
import { onPostgres } from "../../support/postgres.ts";
import { countRuns, holdFirstRun } from "../../support/probe.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
const impatient = useServer({ idempotency: { leaseMs: 1500, waitMs: 200 } });
const keyed = { idempotencyKey: "key-1" };
const twenty = (call) => Promise.all(Array.from({ length: 20 }, call));

test("a replay gets the same bytes and does no new work, whatever the order of the body's keys", async () => {
  const workspace = await server.workspace();
  const first = await workspace.call("lab_create_note", '{"title":"A","extra":{"x":1,"y":2}}', keyed);
  const before = [await businessRows(server, workspace), await workspace.rows("svc_receipts")];
  const again = await workspace.call("lab_create_note", '{ "extra": {"y":2, "x":1}, "title": "A" }', keyed);

  expect([again.status, again.text]).toEqual([200, first.text]);
  expect(again.headers.get("x-svc-request-id")).not.toBe(first.headers.get("x-svc-request-id"));
  expect([await businessRows(server, workspace), await workspace.rows("svc_receipts")]).toEqual(before);
});

test.each([
  ["another body", "lab_create_note", { title: "B" }],
  ["a default spelled out", "lab_create_note", { title: "A", owners_only: false }],
  ["another tool", "crm_create_client", { name: "A" }],
  ["a read", "whoami", {}],
])("the key used again with %s is a conflict", async (_, tool, input) => {
  const workspace = await server.workspace();
  await workspace.ok("lab_create_note", { title: "A" }, keyed);
  const before = await businessRows(server, workspace);
  expect((await workspace.call(tool, input, keyed)).error.code).toBe("IDEMPOTENCY_CONFLICT");
  expect(await businessRows(server, workspace)).toEqual(before);
});

test("a key belongs to a member: it outlives their token, and is free to others", async () => {
  const workspace = await server.workspace();
  const create = async (caller) => (await caller.ok("lab_create_note", { title: "A" }, keyed)).note.id;
  const first = await create(workspace);
  await workspace.admin("workspace_key_revoke", { id: workspace.keyId });

  expect(await create(await workspace.key())).toBe(first);
  expect(await create(await workspace.member())).not.toBe(first);
  expect(await create(await server.workspace())).not.toBe(first);
});

test("a replay is authorised afresh, by scope, by role and by the tool's own rule", async () => {
  const workspace = await server.workspace();
  const member = await workspace.member({ role: "owner" });
  const input = { title: "A", owners_only: true };
  const { note } = await member.ok("lab_create_note", input, keyed);
  const read = () => member.call("lab_get_note", { note_id: note.id }, { idempotencyKey: "read" });
  expect((await read()).text).toBe((await read()).text);

  const narrow = await workspace.key({ email: member.email, scopes: ["lab.notes.read"] });
  expect((await narrow.call("lab_create_note", input, keyed)).error.code).toBe("SCOPE_REQUIRED");
  await workspace.admin("workspace_member_set", { email: member.email, role: "viewer" });
  expect((await member.call("lab_create_note", input, keyed)).error.code).toBe("FORBIDDEN");
  expect((await read()).error.code).toBe("NOT_FOUND");
});

test("a failure is not stored, so the key can be used again", async () => {
  const workspace = await server.workspace();
  expect((await workspace.call("lab_create_note", { title: "rejected" }, keyed)).status).toBe(422);
  expect((await workspace.call("lab_shout_note", { note_id: "none" }, keyed)).status).toBe(404);
  expect(await workspace.rows("svc_idempotency_keys")).toEqual([]);
  expect((await workspace.call("lab_create_note", { title: "Fine" }, keyed)).status).toBe(200);
});

test("a key is remembered for 24 hours", async () => {
  const workspace = await server.workspace();
  const create = async () => (await workspace.ok("lab_create_note", { title: "A" }, keyed)).note.id;
  const age = (by) =>
    server.sql(
      "update svc_idempotency_keys set expires_at = expires_at - $2::interval where workspace_id = $1",
      workspace.id,
      by,
    );
  const first = await create();
  await age("23 hours 55 minutes");
  expect(await create()).toBe(first);
  await age("6 minutes");
  const second = await create();
  expect(second).not.toBe(first);
  expect(await create()).toBe(second);
});

test.each([
  ["", 400],
  ["k".repeat(255), 200],
  ["k".repeat(256), 400],
  ["clé ü'%", 200],
])("the key %j gets %i", async (idempotencyKey, status) => {
  expect(
    (await (await server.workspace()).call("lab_create_note", { title: "A" }, { idempotencyKey })).status,
  ).toBe(status);
});

describe("twenty at once", () => {
  test("make one note, one event and one receipt, and get equal answers", async () => {
    const workspace = await server.workspace();
    const runs = countRuns("write", () => sleep(50));
    const answers = await twenty(() => workspace.call("lab_create_note", { title: "A" }, keyed));

    expect(new Set(answers.map(({ status, text }) => `${status} ${text}`))).toEqual(
      new Set([`200 ${answers[0].text}`]),
    );
    expect(runs.count).toBe(1);
    expect(await workspace.rows("lab_notes")).toHaveLength(1);
    expect(await workspace.rows("svc_outbox")).toHaveLength(1);
    expect(await workspace.all("receipt_list", { tool: "lab_create_note" })).toHaveLength(1);
  });

  test("prepare a staged call once, and hold no connection while they wait", async () => {
    const workspace = await server.workspace();
    const { note } = await workspace.ok("lab_create_note", { title: "a" });
    const hold = holdFirstRun("prepare");
    const pending = twenty(() => workspace.call("lab_shout_note", { note_id: note.id }, keyed));
    await hold.reached;
    await workspace.ok("crm_create_client", { name: "Not kept waiting" });
    hold.release();

    const answers = await pending;
    expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
    expect([answers[0].data.note.title, hold.runs.count]).toEqual(["A!", 1]);
  });

  test("file one card", async () => {
    const workspace = await server.workspace();
    const { note } = await workspace.ok("lab_create_note", { title: "a" });
    const answers = await twenty(() =>
      workspace.call("lab_propose_note_rename", { note_id: note.id, title: "b" }, keyed),
    );
    expect(new Set(answers.map(({ status, text }) => `${status} ${text}`))).toEqual(
      new Set([`202 ${answers[0].text}`]),
    );
    expect(await workspace.rows("svc_cards")).toHaveLength(1);
  });
});

// The embedded database runs one transaction at a time, so there a duplicate cannot overlap a plain write.
test.runIf(onPostgres)(
  "a duplicate of a write that does not end gets 503, and later the answer",
  async () => {
    const workspace = await impatient.workspace();
    const create = () => workspace.call("lab_create_note", { title: "A" }, keyed);
    const hold = holdFirstRun("write");
    const first = create();
    await hold.reached;
    expect((await create()).error.code).toBe("UNAVAILABLE");
    hold.release();
    const { text } = await first;
    expect((await create()).text).toBe(text);
  },
);

describe("a staged call's lease", () => {
  async function stalledCall(on) {
    const workspace = await on.workspace();
    const { note } = await workspace.ok("lab_create_note", { title: "a" });
    const shout = () => workspace.call("lab_shout_note", { note_id: note.id }, keyed);
    const hold = holdFirstRun("prepare");
    const first = shout();
    await hold.reached;
    return { workspace, shout, hold, first };
  }

  test("is renewed for as long as the call works", async () => {
    const { workspace, shout, hold, first } = await stalledCall(impatient);
    const expiry = async () => (await workspace.rows("svc_idempotency_keys"))[0].expires_at;
    const initial = await expiry();
    await expect.poll(expiry, { timeout: 20_000 }).not.toBe(initial);
    expect((await shout()).error.code).toBe("UNAVAILABLE");
    hold.release();
    expect([(await first).status, hold.runs.count]).toEqual([200, 1]);
  });

  test("once lapsed passes to a retry, and the stale call writes nothing", async () => {
    const { workspace, shout, hold, first } = await stalledCall(server);
    await server.sql(
      "update svc_idempotency_keys set expires_at = now() - interval '1 second' where workspace_id = $1",
      workspace.id,
    );
    const retry = await shout();
    hold.release();

    expect((await first).text).toBe(retry.text);
    expect(await workspace.rows("lab_notes")).toMatchObject([{ title: "A!" }]);
  });
});

test("the answer of a console-only entry is never stored in clear, since it may be a secret", async () => {
  const workspace = await server.workspace();
  const caller = await memberCaller(server.services.database, "console", workspace.org, workspace.email);
  const readInput = () => ({ email: workspace.email, scopes: "all" });
  const { body } = await invoke(server.services, {
    caller,
    tool: "workspace_key_create",
    requestId: randomUUID(),
    readInput,
    ...keyed,
  });
  const stored = await workspace.rows("svc_idempotency_keys");
  expect([body.includes("svc_sk_"), stored.length]).toEqual([true, 1]);
  expect(stored[0].body).not.toContain("svc_sk_");
  // The key opens the answer, so it is not stored either.
  expect(stored[0].key).not.toBe(keyed.idempotencyKey);
});
