import { expect, test } from "vitest";
import { sweep } from "../../../runtime/core/jobs/sweep.ts";
import { trips } from "../../fixture/generated/resources/fleet.ts";
import { useServer } from "../../support/server.ts";
import { undoingWorkspace } from "../../support/undo.ts";

const server = useServer();
const historyOf = (caller, record_id) => caller.all("change_list", { record_id, order: "at" });

test("a record's creation, edits and deletion are listed with their values and their author", async () => {
  const workspace = await undoingWorkspace(server);
  const made = await workspace.agent.ok("crm_create_client", { name: "Alder", details: { town: "Bath" } });
  const clientId = made.client.id;
  const edited = await workspace.owner("crm_update_client", {
    clientId,
    name: "Alder Ltd",
    status: "active",
  });
  const gone = await workspace.agent.ok("crm_delete_client", { clientId });

  const byAgent = { key_id: workspace.agent.keyId, key_name: "Agent", member_email: workspace.email };
  const changes = await historyOf(workspace, clientId);
  expect(changes).toMatchObject([
    { action: "created", tool: "crm_create_client", receipt_id: made.receipt.id, ...byAgent },
    { action: "updated", receipt_id: edited.receipt.id, key_id: null, member_email: workspace.email },
    { action: "deleted", receipt_id: gone.receipt.id, ...byAgent },
  ]);
  expect(changes.map(({ before, after }) => [before, after])).toEqual([
    [null, made.client],
    [
      { name: "Alder", updated_at: made.client.updated_at },
      { name: "Alder Ltd", updated_at: edited.client.updated_at },
    ],
    [gone.client, null],
  ]);
  expect(changes[0]).toMatchObject({
    resource: "crm.client",
    record_name: "Alder Ltd",
    at: made.client.created_at,
  });
});

test("a call that fails, a replay and an update that changes nothing leave no change", async () => {
  const workspace = await undoingWorkspace(server);
  const create = () => workspace.ok("van_create", { plate: "A" }, { idempotencyKey: "once" });
  const { van } = await create();
  await create();
  await workspace.ok("van_update", { id: van.id, plate: "A" });
  expect((await workspace.call("lab_create_note", { title: "rejected" })).status).toBeGreaterThan(399);
  const member_id = (await historyOf(workspace, van.id))[0].member_id;
  expect(await workspace.all("change_list", { member_id })).toHaveLength(1);
});

test("plain Drizzle, a cascade, an import and a job that a call queued are all recorded", async () => {
  const workspace = await undoingWorkspace(server);
  const { van } = await workspace.ok("van_create", { plate: "A" });
  const { trip } = await workspace.ok("trip_create", { code: "T", van_id: van.id });
  const { stop } = await workspace.ok("stop_create", { trip_id: trip.id, address: "Quay" });
  await workspace.write((db) => db.delete(trips));
  expect((await historyOf(workspace, stop.id)).at(-1)).toMatchObject({
    action: "deleted",
    member_id: null,
    tool: null,
  });

  const { id: import_id } = await workspace.import("clients", "Name\nAlder\nTern\n", {}, workspace.agent);
  const imported = await workspace.all("change_list", { import_id });
  expect(imported.map(({ after }) => after.name).sort()).toEqual(["Alder", "Tern"]);
  expect(imported[0]).toMatchObject({ tool: "crm_import_clients", key_id: workspace.agent.keyId });
  expect(await workspace.all("change_list", { receipt_id: imported[0].receipt_id })).toEqual(imported);

  const { artifact_id } = await workspace.agent.upload("note.txt", "Hello");
  expect((await historyOf(workspace, artifact_id))[0]).toMatchObject({
    tool: "artifact_upload_finalize",
    key_id: workspace.agent.keyId,
  });
});

test("each filter narrows the list", async () => {
  const workspace = await undoingWorkspace(server);
  const { van, receipt } = await workspace.agent.ok("van_create", { plate: "A" });
  await server.sql("update svc_changes set at = '2026-01-01' where record_id = $1", van.id);
  await workspace.ok("van_update", { id: van.id, plate: "B" });
  const plates = async (filter) =>
    (await workspace.all("change_list", { resource: "fleet.van", ...filter })).map(
      ({ after }) => after.plate,
    );

  expect(await plates({})).toEqual(["B", "A"]);
  expect(await plates({ resource: "van", order: "at" })).toEqual(["A", "B"]);
  for (const filter of [
    { action: "created" },
    { receipt_id: receipt.id },
    { key_id: workspace.agent.keyId },
    { until: "2026-01-02T00:00:00Z" },
  ])
    expect(await plates(filter)).toEqual(["A"]);
  expect(await plates({ since: "2026-01-01T00:00:00.001Z" })).toEqual(["B"]);
  for (const name of ["record_id", "run_id", "import_id", "undo_id", "member_id", "conflicts_of"])
    for (const id of ["", crypto.randomUUID()]) expect(await plates({ [name]: id })).toEqual([]);
  expect((await workspace.call("change_list", { resource: "fleet.vna" })).error).toEqual({
    code: "INVALID_FIELD",
    message: 'resource is "fleet.vna", which has no history. Did you mean fleet.van?',
  });
});

test("a caller sees only what its own tools would show it", async () => {
  const workspace = await undoingWorkspace(server);
  await workspace.ok("crm_create_client", { name: "Alder" });
  await workspace.ok("finance_create_invoice", {
    invoice_number: "1",
    customer_name: "A",
    currency: "EUR",
    total_cents: 1,
  });
  await workspace.ok("lab_create_note", { title: "Open" });
  const { note } = await workspace.ok("lab_create_note", { title: "Secret", owners_only: true });
  await workspace.write((db) => db.execute(`delete from lab_notes where owners_only`));
  await workspace.ok("artifact_create", { title: "Private", kind: "folder", inheritance_mode: "restricted" });
  const properties = [{ key: "pay", type: "integer" }];
  await workspace.ok("object_type_create", {
    key: "salary",
    name: "Salary",
    properties,
    visible_to: ["owner"],
  });
  await workspace.ok("record_create", { objectTypeKey: "salary", properties: { pay: 1 } });
  const seen = async (caller) => {
    const changes = await caller.all("change_list", { key_id: workspace.keyId });
    return [...new Set(changes.map(({ resource, record_name }) => record_name ?? resource))].sort();
  };

  const everything = [
    "1",
    "Alder",
    "Open",
    "Private",
    "Salary",
    "Secret",
    "artifacts.grant",
    "records.record",
  ];
  expect(await seen(workspace)).toEqual(everything);
  expect(await seen(await workspace.member({ denied_modules: ["finance"] }))).toEqual(["Alder", "Open"]);
  const reading = (...scopes) => workspace.key({ scopes: ["workspace.changes.read", ...scopes] });
  expect(await seen(await reading("crm.clients.write"))).toEqual([]);
  expect(await seen(await reading("crm.clients.read"))).toEqual(["Alder"]);
  expect(await (await server.workspace()).all("change_list", { record_id: note.id })).toEqual([]);

  const stranger = await workspace.member({ scopes: ["workspace.changes.read", "crm.clients.read"] });
  const [change] = await stranger.all("change_list", { resource: "crm.client" });
  expect(change).not.toHaveProperty("member_email");
});

test("no hidden field, undeclared column or hidden folder is shown, nor a change to only those", async () => {
  const workspace = await undoingWorkspace(server);
  const { van } = await workspace.ok("van_create", { plate: "A" });
  const { trip } = await workspace.ok("trip_create", { code: "T", van_id: van.id });
  await workspace.write((db) => db.update(trips).set({ pin: "4711" }));
  await workspace.write((db) => db.update(trips).set({ pin: "4712", km: 200 }));
  const changes = await historyOf(workspace, trip.id);
  expect(changes.map(({ after }) => after)).toEqual([
    trip,
    { km: 200, is_long: true, updated_at: expect.any(String) },
  ]);
  const { note } = await workspace.ok("lab_create_note", { title: "Note" });
  expect((await historyOf(workspace, note.id))[0].after).toEqual(note);

  const member = await workspace.member();
  const make = async (input) =>
    (await workspace.ok("artifact_create", { kind: "folder", inheritance_mode: "restricted", ...input }))
      .artifact;
  const outer = await make({ title: "Outer" });
  const inner = await make({ title: "Inner", parent_folder_id: outer.id });
  await workspace.ok("artifact_share", { artifact_id: inner.id, add: [member.email] });
  expect((await historyOf(member, inner.id))[0].after).toMatchObject({
    title: "Inner",
    parent_folder_id: null,
  });
  expect(JSON.stringify(await member.all("change_list"))).not.toContain(outer.id);
});

test("a stored answer is refused once the caller has lost sight of a record in it", async () => {
  const workspace = await undoingWorkspace(server);
  const member = await workspace.member();
  const { artifact } = await workspace.ok("artifact_create", { title: "Plans", kind: "folder" });
  const list = () => member.call("change_list", { record_id: artifact.id }, { idempotencyKey: "once" });
  expect((await list()).text).toBe((await list()).text);
  await workspace.ok("artifact_share", { artifact_id: artifact.id, inheritance_mode: "restricted" });
  expect((await list()).error.code).toBe("FORBIDDEN");
});

test("changes older than the setting go, and a cursor from before them says so", async () => {
  const workspace = await undoingWorkspace(server);
  const { resume_cursor: early } = await workspace.ok("change_list", { limit: 1 });
  const { van } = await workspace.ok("van_create", { plate: "A" });
  const { resume_cursor: late } = await workspace.ok("change_list", { limit: 1 });
  const age = (days) =>
    server.sql(
      `update svc_changes set at = now() - interval '${days} days' where workspace_id = $1`,
      workspace.id,
    );
  await age(89);
  await sweep({ ...server.services, historyRetentionDays: 90 });
  await age(91);
  await sweep({ ...server.services, historyRetentionDays: 0 });
  await workspace.ok("van_update", { id: van.id, plate: "B" });
  expect(await historyOf(workspace, van.id)).toHaveLength(2);

  await sweep({ ...server.services, historyRetentionDays: 90 });
  expect(await workspace.all("change_list")).toMatchObject([{ after: { plate: "B" } }]);
  expect((await workspace.ok("change_list", { cursor: late })).changes).toHaveLength(1);
  expect((await workspace.call("change_list", { cursor: early })).error.code).toBe("STATE_CONFLICT");
});

test("an operator erases a record with its history, and a mirror still learns that it went", async () => {
  const workspace = await undoingWorkspace(server);
  const { van } = await workspace.ok("van_create", { plate: "A" });
  const { trip } = await workspace.agent.ok("trip_create", { code: "Whisper 1", van_id: van.id });
  await workspace.agent.ok("trip_update", { id: trip.id, code: "Whisper 2" });
  const { stop } = await workspace.agent.ok("stop_create", { trip_id: trip.id, address: "Whisper Lane" });
  const { client } = await workspace.agent.ok("crm_create_client", { name: "Whisper Ltd" });
  await workspace.agent.ok("crm_delete_client", { clientId: client.id });
  const { artifact_id } = await workspace.agent.upload("Whisper.txt", "Hello");
  const card = await workspace.propose();
  const erase = (resource, record_id) => workspace.admin("change_erase_record", { resource, record_id });

  await expect(erase("fleet.van", van.id)).rejects.toThrow(`still referred to by 1 trip (${trip.id})`);
  expect(await erase("fleet.trip", trip.id)).toMatchObject({ records: 2, changes: 3 });
  expect(await erase("crm.client", client.id)).toMatchObject({ records: 1, changes: 1 });
  expect(await erase("artifacts.artifact", artifact_id)).toMatchObject({ records: 1 });
  await expect(erase("crm.client", van.id)).rejects.toMatchObject({ code: "NOT_FOUND" });

  expect(JSON.stringify([await workspace.rows("svc_changes"), await workspace.cardOf(card)])).not.toContain(
    "Whisper",
  );
  for (const id of [trip.id, stop.id, client.id, artifact_id])
    expect(await historyOf(workspace, id)).toMatchObject([
      { action: "deleted", before: null, record_name: null },
    ]);
  await workspace.approve(card);
  for (const table of ["fleet_trips", "crm_clients", "artifacts_items"])
    expect(await workspace.rows(table)).toEqual([]);
});
