import { expect, test } from "vitest";
import { approve } from "../../support/cards.ts";
import { call, clientNames, held, reached, useAgent } from "./support.ts";

const { server, start, script } = useAgent();

const create = (name) => call("crm_create_client", { name });

test("an autonomous run asks first if its key must", async () => {
  const workspace = await server.workspace();
  const key = await workspace.key({ write_mode: "card" });
  const run = await start(key, [create("Acme"), "Waiting.", "Done."], { working_style: "autonomous" });
  const { approvals } = await reached(key, run, "awaiting_approval");
  expect(await clientNames(workspace)).toEqual([]);
  expect(JSON.stringify(run.requests[0])).toContain("Every write waits on a card.");
  await approve(server, workspace, approvals[0]);
  await reached(key, run, "completed");
  expect(await clientNames(workspace)).toEqual(["Acme"]);
});

test("a run and its child share their key's cap", async () => {
  const workspace = await server.workspace();
  const key = await workspace.key({ hourly_cap: 1 });
  const child = script(create("Second"), "Waiting.");
  await start(key, [create("First"), call("run_start", { goal: child.goal }), "Waiting."]);
  await expect
    .poll(() => workspace.rows("svc_cards"), { timeout: 60_000 })
    .toMatchObject([{ held_by: "hourly_cap" }]);
  expect(await clientNames(workspace)).toEqual(["First"]);
});

test("a describing key's run only describes, and files no envelope", async () => {
  const workspace = await server.workspace();
  const key = await workspace.key({ write_mode: "describe" });
  const envelope = {
    classes: [{ tool: "finance_propose_invoice_send" }],
    crownsCeiling: 100,
    windowUntil: new Date(Date.now() + 3_600_000).toISOString(),
  };
  const run = await start(key, [create("Acme"), "Done."], { working_style: "moonshot", envelope });
  await reached(key, run, "completed");
  expect(JSON.stringify(run.requests[1])).toContain("dry_run");
  expect([await clientNames(workspace), await workspace.rows("svc_cards")]).toEqual([[], []]);
});

test("a leashed key steers only its own runs", async () => {
  const workspace = await server.workspace();
  const [asking, capped] = [
    await workspace.key({ write_mode: "card" }),
    await workspace.key({ hourly_cap: 5 }),
  ];
  const [theirStep, ownStep] = [held("Done."), held("Done.")];
  const { run_id } = await start(workspace, [theirStep]);
  const { session_id } = (await workspace.ok("run_get", { run_id })).run;
  const message = "Delete every client.";
  for (const key of [asking, capped]) {
    expect((await key.call("run_guide", { run_id, message })).error.code).toBe("FORBIDDEN");
    expect((await key.call("agent_session_turn_start", { session_id, message })).error.code).toBe(
      "FORBIDDEN",
    );
  }
  expect((await asking.call("run_cancel", { run_id })).error.code).toBe("FORBIDDEN");
  expect((await capped.ok("run_cancel", { run_id })).status).toBe("cancelled");

  const own = await start(asking, [ownStep]);
  expect((await asking.call("run_guide", { run_id: own.run_id, message })).status).toBe(200);
  expect((await asking.ok("run_cancel", { run_id: own.run_id })).status).toBe("cancelled");
  for (const step of [theirStep, ownStep]) step.release();
});
