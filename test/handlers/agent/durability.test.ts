import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ConnectionError } from "../../../runtime/storage/driver.ts";
import { press } from "../../support/cards.ts";
import { adminOf } from "../../support/cli.ts";
import { migratedDatabaseSettings } from "../../support/database.ts";
import { useModel } from "../../support/model.ts";
import { serve } from "../../support/processes.ts";
import { callerFor, useServer } from "../../support/server.ts";
import { call, clientNames, eventually, held, mail, newInvoice, reached } from "./support.ts";

const model = useModel();
const create = (name) => ["crm_create_client", { name }];

describe("with jobs run one at a time", () => {
  const server = useServer(() => ({ env: model.env() }));
  const step = (workspace, signal) => server.runJobs(workspace, "agent.step", signal);

  /** Ends every attempt at the `count`th transaction from now, before or after it commits, as a crash would. */
  function crashAt(count, isAfterCommit) {
    const { database } = server.services;
    const transaction = database.transaction.bind(database);
    // Or the dead attempt would sleep between its retries.
    const life = new AbortController();
    const crash = { left: count, hasHappened: false, signal: life.signal };
    const spy = vi.spyOn(database, "transaction").mockImplementation(async (...args) => {
      if (crash.hasHappened) throw new Error("The process is dead.");
      if (--crash.left > 0) return transaction(...args);
      if (isAfterCommit) await transaction(...args);
      crash.hasHappened = true;
      life.abort();
      throw new Error("The process died.");
    });
    onTestFinished(() => spy.mockRestore());
    return Object.assign(crash, { restart: () => spy.mockRestore() });
  }

  const expireLease = (workspace) =>
    server.sql(
      "update svc_jobs.job set state = 'retry' where state = 'active' and data->>'workspaceId' = $1",
      workspace.id,
    );

  test.each([false, true])(
    "a crash at any transaction repeats no write (after its commit: %s)",
    async (isAfterCommit) => {
      const workspace = await server.workspace();
      const invoice = await newInvoice(workspace);
      let count = 1;
      for (; ; count++) {
        const goal = `Crash ${isAfterCommit} ${count}.`;
        const calls = [create(`${goal} a`), mail(invoice), create(`${goal} b`)];
        model.script(goal, ({ results }) => (results.length === 0 ? { calls } : "Waiting."));
        const run = await workspace.ok("run_start", { goal });
        const crash = crashAt(count, isAfterCommit);
        while (!crash.hasHappened && (await step(workspace, crash.signal).catch(() => 0)) > 0);
        crash.restart();
        // A call's lease on its idempotency key would otherwise take 15 seconds to lapse.
        await server.sql(
          "update svc_idempotency_keys set expires_at = now() - interval '1 second' where workspace_id = $1 and status is null",
          workspace.id,
        );
        await expireLease(workspace);
        while ((await step(workspace)) > 0);

        expect((await reached(workspace, run, "awaiting_approval")).approvals).toHaveLength(1);
        expect((await clientNames(workspace)).filter((name) => name.startsWith(goal))).toEqual([
          `${goal} a`,
          `${goal} b`,
        ]);
        if (!crash.hasHappened) break;
      }
      expect(count).toBeGreaterThan(12);
    },
  );

  test("a database that is away while the envelope's card is filed only delays the run", async () => {
    const workspace = await server.workspace();
    const envelope = {
      classes: [{ tool: "mcp_tool_call" }],
      crownsCeiling: 1,
      windowUntil: "2030-01-01T00:00:00Z",
    };
    const run = await workspace.ok("run_start", { goal: "Wait.", working_style: "moonshot", envelope });
    const spy = vi
      .spyOn(server.services.database, "transaction")
      .mockRejectedValueOnce(new ConnectionError("Gone."));
    onTestFinished(() => spy.mockRestore());
    while ((await step(workspace)) > 0);
    await reached(workspace, run, "awaiting_approval");
  });

  test("cancelling stops a card that is approved and still queued", async () => {
    const workspace = await server.workspace();
    model.script("Queue.", { calls: [create("Queued")] }, "Waiting.");
    const run = await workspace.ok("run_start", { goal: "Queue.", working_style: "collaborative" });
    while ((await step(workspace)) > 0);
    await press(
      server,
      workspace,
      (await reached(workspace, run, "awaiting_approval")).approvals[0],
      "approve",
    );
    await workspace.ok("run_cancel", { run_id: run.run_id });
    expect(await server.runJobs(workspace, "svc.execute_card")).toBe(1);
    expect([
      (await reached(workspace, run, "cancelled")).approvals,
      await clientNames(workspace),
    ]).toMatchObject([[{ state: "withdrawn" }], []]);
  });

  test("a worker that stalls past its lease has its answer refused", async () => {
    const workspace = await server.workspace();
    const stall = held({ calls: [create("Stale")] });
    model.script("Stall.", stall, { calls: [create("Fresh")] }, "Done.");
    const run = await workspace.ok("run_start", { goal: "Stall." });
    const stalled = step(workspace);
    await stall.asked;
    await expireLease(workspace);
    await step(workspace);
    stall.release();
    await stalled;
    while ((await step(workspace)) > 0);
    await reached(workspace, run, "completed");
    expect(await clientNames(workspace)).toEqual(["Fresh"]);
  });
});

test("a run resumes after kill -9 in the middle of its writes", async () => {
  const env = { ...(await migratedDatabaseSettings()), SVC_MODEL_URL: model.url, SVC_MODEL: "scripted" };
  const admin = adminOf(env);
  const first = await serve([], { env });
  const { org } = await admin("workspace create --name Real --owner boss@example.com");
  const { token } = await admin(`key create --org ${org} --email boss@example.com --scopes all`);
  const names = Array.from({ length: 60 }, (_, index) => `Client ${index}`);
  const never = held("Never.");
  model.script("Add them.", call("whoami"), { calls: names.map(create) }, (request) =>
    first.child.killed ? "Done." : never(request),
  );

  const before = callerFor(first.url, token);
  const run = await before.ok("run_start", { goal: "Add them." });
  await eventually(async () => (await clientNames(before)).length).toBeGreaterThan(0);
  await first.stop("SIGKILL");

  const after = callerFor((await serve([], { env })).url, token);
  await expect
    .poll(() => after.ok("run_status", { run_id: run.run_id }), { timeout: 100_000, interval: 250 })
    .toMatchObject({ status: "completed" });
  expect(await clientNames(after)).toEqual(names);
});
