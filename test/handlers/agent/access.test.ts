import { expect, test } from "vitest";
import { call, eventually, held, reached, useAgent } from "./support.ts";

const { server, start, script } = useAgent();

const codeOf = async (answer) => (await answer).error?.code ?? "ok";
const envelope = {
  classes: [{ tool: "mcp_tool_call" }],
  crownsCeiling: 1,
  windowUntil: "2030-01-01T00:00:00Z",
};

test.each([
  ["pro", "standard", []],
  ["max", "standard", ["moonshot"]],
  ["ultra", "standard", ["moonshot", "ultrawork"]],
  ["team", "standard", []],
  ["team", "team_plus", ["moonshot"]],
  ["enterprise", "standard", ["moonshot", "ultrawork"]],
])("the plan %s with a %s seat carries %j", async (plan, seat, carried) => {
  const workspace = await server.workspace(plan);
  const member = await workspace.member({ seat });
  const settings = { moonshot: { working_style: "moonshot", envelope }, ultrawork: { effort: "ultrawork" } };
  for (const [name, setting] of Object.entries(settings)) {
    const { status, error } = await member.call("run_start", { goal: script("Done.").goal, ...setting });
    if (carried.includes(name)) expect(status).toBe(202);
    else
      expect([status, error]).toEqual([
        402,
        { code: "PLAN_REQUIRED", message: expect.stringMatching(/ultra.*enterprise/) },
      ]);
  }
  expect(await workspace.rows("agent_runs")).toHaveLength(carried.length);
});

test("an envelope and moonshot come together or not at all", async () => {
  const workspace = await server.workspace();
  for (const half of [{ envelope }, { working_style: "moonshot" }])
    expect(await codeOf(workspace.call("run_start", { goal: "Go.", ...half }))).toBe("INVALID_FIELD");
});

test("a run belongs to its member, and lends neither scopes nor modules", async () => {
  const workspace = await server.workspace();
  const member = await workspace.member();
  const pause = held("Done.");
  const run = await start(member, [call("finance_list_invoices"), pause]);
  await pause.asked;
  const { run_id } = run;
  const { session_id } = await reached(member, run, "running");
  const scopes = ["runs.runs.read", "runs.runs.write", "sessions.sessions.read", "sessions.sessions.write"];
  const outcomes = async (caller) => [
    await codeOf(caller.call("run_status", { run_id })),
    await codeOf(caller.call("run_get", { run_id })),
    await codeOf(caller.call("agent_session_events_list", { session_id })),
    await codeOf(caller.call("run_guide", { run_id, message: "Go on." })),
    await codeOf(caller.call("agent_session_turn_start", { session_id, message: "Go on." })),
    (await caller.ok("run_list")).runs.length,
  ];
  expect(await outcomes(await workspace.member({ role: "admin" }))).toEqual([
    ...Array(5).fill("NOT_FOUND"),
    0,
  ]);
  expect(await outcomes(await workspace.key({ email: member.email, scopes }))).toEqual([
    "ok",
    ...Array(4).fill("SCOPE_REQUIRED"),
    1,
  ]);
  expect(await outcomes(await workspace.member({ role: "owner", denied_modules: ["finance"] }))).toEqual([
    "ok",
    ...Array(4).fill("FORBIDDEN"),
    1,
  ]);
  expect(await outcomes(workspace)).toEqual(["ok", "ok", "ok", "FORBIDDEN", "FORBIDDEN", 1]);
  expect(await outcomes(member)).toEqual([...Array(5).fill("ok"), 1]);
  expect(await workspace.ok("run_cancel", { run_id })).toMatchObject({ status: "cancelled" });
  pause.release();
});

test("the list has 25 runs, those under way first, each with just four fields", async () => {
  const workspace = await server.workspace();
  const pause = held("Done.");
  const { run_id } = await start(workspace, [pause]);
  await pause.asked;
  let last;
  for (let count = 0; count < 26; count++)
    last = await workspace.ok("run_start", { goal: "Stop.", budgets: { costCeilingCents: 0 } });
  await eventually(
    async () => (await workspace.rows("agent_runs")).filter(({ finished_at }) => finished_at).length,
  ).toBe(26);
  const { runs } = await workspace.ok("run_list");
  expect(runs).toHaveLength(25);
  expect(runs.slice(0, 2)).toEqual([
    { run_id, status: "running", working_style: "autonomous", effort: "normal" },
    { ...last, status: "failed" },
  ]);
  pause.release();
});

test("the run routes honour an Idempotency-Key", async () => {
  const workspace = await server.workspace();
  const twice = async (tool, input) => {
    const send = async () => (await workspace.call(tool, input, { idempotencyKey: tool })).text;
    const [first, second] = await Promise.all([send(), send()]);
    expect(second).toBe(first);
    return JSON.parse(first);
  };
  const pause = held("Done.");
  const { run_id } = await twice("run_start", { goal: script(pause).goal });
  await twice("run_guide", { run_id, message: "Once." });
  await twice("run_cancel", { run_id });
  pause.release();
  expect((await workspace.rows("agent_messages")).filter(({ author }) => author === "person")).toHaveLength(
    2,
  );
});
