import { expect, test } from "vitest";
import { call, held, reached, useAgent } from "./support.ts";

const { server, script } = useAgent();

const say = (caller, message, session_id, options) =>
  caller.ok("agent_session_turn_start", { message, session_id }, options);

async function eventsAfter(caller, session_id, after_seq = "0") {
  const { events, next_after_seq } = await caller.ok("agent_session_events_list", { session_id, after_seq });
  expect(next_after_seq).toBe(events.at(-1)?.seq ?? String(after_seq));
  return events.length === 0
    ? []
    : [...events, ...(await eventsAfter(caller, session_id, Number(next_after_seq)))];
}

test("turns keep their history, and a message during a run is guidance", async () => {
  const workspace = await server.workspace();
  const create = call("artifact_create", { title: "Plan", kind: "folder" });
  const pause = held(create);
  const [first, second] = [script(pause, create, "Made it."), script("It is called Plan.")];
  const turn = await say(workspace, first.goal);
  const { session_id } = turn;
  await pause.asked;
  expect(await say(workspace, "At the root.", session_id)).toMatchObject({
    route: "guidance",
    run_id: turn.run_id,
    seq: "3",
  });
  pause.release();
  await reached(workspace, turn, "completed");

  const next = await say(workspace, second.goal, session_id);
  expect(next).toMatchObject({ route: "new_run", session_id });
  await reached(workspace, next, "completed");
  expect(second.requests[0]).toMatchObject({
    said: [first.goal, "At the root.", second.goal],
    results: [{ error: { code: "STATE_CONFLICT" } }, { data: { artifact: { origin_svc_id: session_id } } }],
  });
  expect((await eventsAfter(workspace, session_id)).map(({ type, status }) => status ?? type)).toEqual([
    ...["user_message", "running", "guidance", "tool_call", "STATE_CONFLICT"],
    ...["tool_call", "ok", "assistant_message", "completed"],
    ...["user_message", "running", "assistant_message", "completed"],
  ]);
});

test("messages at once start one run, and a poller skips no event though the clamp drops rows", async () => {
  const workspace = await server.workspace();
  const turn = await say(workspace, script("Hello.").goal);
  await reached(workspace, turn, "completed");
  const pause = held("Done.");
  const { goal } = script(pause);
  const sent = Promise.all(
    Array.from({ length: 12 }, () => say(workspace, `${goal} ${"x".repeat(2000)}`, turn.session_id)),
  );
  const seen = [];
  while (seen.filter(({ text }) => text?.startsWith(goal)).length < 12)
    seen.push(...(await eventsAfter(workspace, turn.session_id, seen.at(-1)?.seq)));
  expect((await sent).filter(({ route }) => route === "new_run")).toHaveLength(1);
  for (const events of [seen, await eventsAfter(workspace, turn.session_id)])
    expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => String(index + 1)));
  pause.release();
});

test("a replay says that it is one, and starts nothing", async () => {
  const workspace = await server.workspace();
  const { goal } = script("Done.");
  const first = await say(workspace, goal, undefined, { idempotencyKey: "turn" });
  expect(await say(workspace, goal, undefined, { idempotencyKey: "turn" })).toEqual({
    ...first,
    replayed: true,
  });
  expect([first.replayed, (await workspace.rows("agent_runs")).length]).toEqual([false, 1]);
});

test("a turn after a cancelled run has a history that providers accept", async () => {
  const workspace = await server.workspace();
  const waiting = held("Never.");
  const turn = await say(workspace, script({ calls: [["run_start", { goal: script(waiting).goal }]] }).goal);
  await waiting.asked;
  await workspace.ok("run_cancel", { run_id: turn.run_id });
  waiting.release();
  const next = script("Done.");
  await reached(workspace, await say(workspace, next.goal, turn.session_id), "completed");
  expect(next.requests[0].results).toHaveLength(1);
});

test("a later turn is as careful as the run that began the session", async () => {
  const workspace = await server.workspace();
  const run = await workspace.ok("run_start", {
    goal: script("Done.").goal,
    working_style: "collaborative",
    budgets: { dryRun: true },
  });
  const { session_id } = await reached(workspace, run, "completed");
  const next = await reached(workspace, await say(workspace, script("Done.").goal, session_id), "completed");
  expect(next).toMatchObject({ working_style: "collaborative", budgets: { dryRun: true } });
});
