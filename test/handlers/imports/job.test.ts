import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { leadRuns, leads } from "../../../generated/resources/crm.ts";
import { leadImporter } from "../../../handlers/crm/imports/leads.ts";
import { importRows } from "../../../handlers/imports/tables.ts";
import { jobsOf } from "../../../runtime/core/jobs/all.ts";
import { startWorker } from "../../../runtime/core/jobs/worker.ts";
import { importingWorkspace } from "../../support/imports.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
let workspace;
beforeEach(async () => {
  workspace = await importingWorkspace(server);
});
afterEach(() => vi.restoreAllMocks());

const MANY = ["Name", ...Array.from({ length: 1200 }, (_, at) => `Client ${at}`)].join("\n");
const INVOICE = "Number,Name,Total,Paid,Currency\n1,Tern,10,0,EUR";
const clientCount = async () => (await workspace.rows("crm_clients")).length;

/** Runs `action` inside the transaction of the second batch, once that batch is written. */
function inSecondBatch(action) {
  const { update } = importRows;
  let written = 0;
  vi.spyOn(importRows, "update").mockImplementation(async (writer, id, changes) => {
    if (changes.memory && ++written === 2) await action(writer);
    return update(writer, id, changes);
  });
}

test("one bad row at the end stops them all, unless it may be skipped", async () => {
  const file = MANY.replace("Name", "Name,Status").concat("\nLast,asleep");
  expect(await workspace.import("clients", file)).toMatchObject({
    status: "failed",
    error: expect.stringMatching(/1 bad row, so nothing was imported/),
    counts: { created: 0, invalid: 1 },
    problems: [{ line: 1202, column: "Status" }],
  });
  expect(await clientCount()).toBe(0);
  expect((await workspace.import("clients", file, { skip_invalid: true })).counts).toMatchObject({
    created: 1200,
    invalid: 1,
  });
  expect(await clientCount()).toBe(1200);
});

test("an import that dies goes on after its last batch", async () => {
  inSecondBatch(() => Promise.reject(new Error("The power is cut.")));
  const started = await workspace.start("clients", MANY);
  await server.runJobs(workspace, "imports.clients");
  expect((await workspace.ok("import_get", { import_id: started.id })).import).toMatchObject({
    status: "importing",
    progress: { done: 500, total: 1200 },
  });
  expect(await clientCount()).toBe(500);
  expect((await workspace.finish(started)).counts).toMatchObject({ created: 1200, unchanged: 0 });
  expect(await clientCount()).toBe(1200);
});

test("an import that has had its turn lets another workspace's go first, and then goes on where it was", async () => {
  const other = await importingWorkspace(server);
  await server.sql("delete from svc_jobs.job where name = 'imports.clients'");
  const long = await workspace.start("clients", MANY);
  const [{ update }, { now }] = [importRows, Date];
  const committed = [];
  vi.spyOn(importRows, "update").mockImplementation((writer, id, changes) => {
    if (changes.memory) committed.push(changes.done);
    return update(writer, id, changes);
  });
  // The turn seems to be over once the first batch is in.
  vi.spyOn(Date, "now").mockImplementation(() => now() - (committed.length === 0 ? 11_000 : 0));
  const job = jobsOf(server.services.catalog).find(({ name }) => name === "imports.clients");
  // The other import is queued once the long one has the slot, since either workspace could have the first turn.
  let queuing;
  async function run(...given) {
    queuing ??= other.start("clients", "Name\nTern");
    await queuing;
    return job.run(...given);
  }
  const worker = startWorker(server.services, [{ ...job, run, concurrency: 1 }]);
  await expect
    .poll(() => committed.length)
    .toBe(4)
    .finally(worker.stop);
  expect(committed).toEqual([500, 1, 1000, 1200]);
  expect(await workspace.finish(long)).toMatchObject({
    status: "completed",
    counts: { created: 1200, unchanged: 0 },
  });
  expect(await clientCount()).toBe(1200);
});

test("a lead import goes on in a new run if its run is deleted between two batches", async () => {
  const { store } = leadImporter;
  let written = 0;
  vi.spyOn(leadImporter, "store").mockImplementation(async (batch, entries) => {
    if (batch.writer && ++written === 2)
      for (const table of [leads, leadRuns]) await batch.writer.db.delete(table);
    await store(batch, entries);
  });
  expect((await workspace.import("leads", MANY)).status).toBe("completed");
  expect(await workspace.all("lead_factory_list_runs")).toMatchObject([
    { status: "completed", lead_counts: { total: 700 } },
  ]);
});

test("two imports of one file at once make each row once", async () => {
  const first = await workspace.start("clients", MANY);
  const { import: second } = await workspace.ok("crm_import_clients", { artifact_id: first.artifact_id });
  const worker = startWorker(
    server.services,
    jobsOf(server.services.catalog).filter(({ name }) => name === "imports.clients"),
  );
  const reports = () =>
    Promise.all(
      [first, second].map(async ({ id }) => (await workspace.ok("import_get", { import_id: id })).import),
    );
  try {
    await expect
      .poll(reports, { timeout: 25_000 })
      .toMatchObject([{ status: "completed" }, { status: "completed" }]);
  } finally {
    await worker.stop();
  }
  const [a, b] = await reports();
  expect([a.counts.created + b.counts.created, await clientCount()]).toEqual([1200, 1200]);
});

test("an import stops midway when its key is revoked", async () => {
  const caller = await workspace.key();
  inSecondBatch(({ session }) =>
    session.run({ text: "update svc_api_keys set revoked_at = now() where id = $1", values: [caller.keyId] }),
  );
  const { status, error } = await workspace.import("clients", MANY, {}, caller);
  expect([status, error, await clientCount()]).toEqual([
    "failed",
    expect.stringMatching(/revoked.*1000 records/),
    1000,
  ]);
});

test("a member who loses finance imports no invoice, and learns nothing of any such import", async () => {
  const admin = await workspace.member({ role: "admin" });
  const started = await workspace.start("invoices", INVOICE, {}, admin);
  await workspace.admin("workspace_member_set", { email: admin.email, denied_modules: ["finance"] });
  expect((await workspace.finish(started)).error).toMatch(/may no longer import invoices/);
  expect(await workspace.rows("finance_invoices")).toEqual([]);
  expect((await admin.call("import_get", { import_id: started.id })).status).toBe(404);
  expect(await admin.all("import_list")).toEqual([]);
  expect(JSON.stringify(await admin.all("receipt_list"))).not.toContain("invoices");
});

test("an import is shown to its starter and to owners, and its file must be the starter's to see", async () => {
  const member = await workspace.member();
  const { artifact_id } = await workspace.upload("mine.csv", "Name\nTern", {
    inheritance_mode: "restricted",
  });
  for (const [tool, input] of [["crm_import_clients"], ["import_preview", { kind: "clients" }]])
    expect((await member.call(tool, { artifact_id, ...input })).status).toBe(404);
  const [own, theirs] = [
    await workspace.import("clients", "Name\nA"),
    await workspace.import("clients", "Name\nB", {}, member),
  ];
  const ids = async (caller) => (await caller.all("import_list")).map(({ id }) => id);
  expect([await ids(workspace), await ids(member)]).toEqual([[theirs.id, own.id], [theirs.id]]);
});

test("raising a paid amount takes the scope of payments", async () => {
  const caller = await workspace.key({ scopes: ["finance.invoices.write"] });
  expect((await workspace.import("invoices", INVOICE, {}, caller)).status).toBe("completed");
  const { problems } = await workspace.import("invoices", INVOICE.replace(",0,", ",10,"), {}, caller);
  expect(problems).toMatchObject([
    { column: "Paid", reason: expect.stringContaining("finance.payments.write") },
  ]);
});
