import { randomUUID } from "node:crypto";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { askModel } from "../../../handlers/agent/index.ts";
import { configuredModel } from "../../../handlers/agent/settings.ts";
import { press } from "../../support/cards.ts";
import { consoleOf } from "../../support/console.ts";
import { MODELS, useModel } from "../../support/model.ts";
import { callerFor, startServer, useServer } from "../../support/server.ts";
import { call, clientNames, eventually, held, mail, newInvoice, reached, useAgent } from "./support.ts";

describe("when the provider cannot answer", () => {
  const model = useModel();
  const server = useServer(() => ({ env: model.env(MODELS.anthropic) }));

  /** A run that has asked once. */
  async function asked(...steps) {
    const [workspace, goal] = [await server.workspace(), randomUUID()];
    const requests = model.script(goal, ...steps);
    const { run_id } = await workspace.ok("run_start", { goal });
    const step = async () => {
      await server.runJobs(workspace, "agent.step");
      return (await workspace.ok("run_get", { run_id })).run;
    };
    const pause = async () => {
      const jobs = await server.sql(
        "select extract(epoch from start_after - created_on)::float as seconds from svc_jobs.job where name = 'agent.step' and data->>'workspaceId' = $1",
        workspace.id,
      );
      expect(jobs).toHaveLength(1);
      return Math.round(jobs[0].seconds);
    };
    return { workspace, run_id, requests, step, pause, run: await step() };
  }

  test.each([
    [{ headers: { "retry-after": "90" } }, 90],
    [{ headers: { "retry-after-ms": "45000", "retry-after": "45" } }, 45],
    [{ headers: { "x-ms-retry-after-ms": "30500" } }, 31],
    [
      { headers: { date: "Fri, 01 Jan 2027 10:00:00 GMT", "retry-after": "Fri, 01 Jan 2027 12:00:00 GMT" } },
      7200,
    ],
    [
      {
        headers: {
          "x-ratelimit-remaining-tokens": "0",
          "x-ratelimit-reset-tokens": "1m30.5s",
          "x-ratelimit-reset-requests": "9h",
        },
      },
      91,
    ],
    [
      {
        error: "You exceeded your current quota.",
        details: [{ quotaId: "RequestsPerMinute" }, { retryDelay: "36s" }],
      },
      36,
    ],
    [{ headers: { "retry-after": "soon" } }, 1],
  ])("a 429 with %j is queued again for %i seconds later", async (refusal, seconds) => {
    const { requests, pause } = await asked({ status: 429, ...refusal });
    expect([await pause(), requests.length]).toEqual([seconds, 1]);
  });

  test("an outage is waited out with growing pauses, in sight of the caller, and costs nothing", async () => {
    const failures = [529, 500, 503, 408, 502, 504].map((status) => ({
      status,
      error: "model-key is busy.",
    }));
    const { workspace, run, step, pause } = await asked(
      ...failures,
      call("whoami"),
      { status: 500 },
      "Done.",
    );
    expect(run).toMatchObject({
      status: "running",
      waiting_for_model: { reason: expect.stringMatching(/HTTP 529.*\[the key\] is busy/) },
    });
    const page = await (await consoleOf(server, workspace)).open(`/runs/${run.run_id}`);
    expect(page.text).toMatch(/busy or cannot be reached.*tries again/);
    for (const _ of failures.slice(1)) await step();
    expect(await pause()).toBeGreaterThan(15);
    expect(await step()).not.toHaveProperty("waiting_for_model");
    await step();
    expect(await pause()).toBe(1);
    expect(await step()).toMatchObject({ status: "completed", spend: { steps: 2, crowns: 0.9 } });
    const { events } = await workspace.ok("agent_session_events_list", { session_id: run.session_id });
    expect(events.filter(({ type }) => type === "model_wait")).toHaveLength(2);
  });

  test("a connection that breaks is tried again, until the time is up", async () => {
    const { run_id, run: first, step } = await asked({ breaks: "in the answer" }, { breaks: "at once" });
    expect(first.waiting_for_model.reason).toContain("could not be reached");
    await server.sql(
      "update agent_runs set model_wait = model_wait || jsonb_build_object('since', now() - interval '61 minutes') where id = $1",
      run_id,
    );
    const run = await step();
    expect(run.error).toEqual({
      code: "UNAVAILABLE",
      message: expect.stringMatching(/SVC_MODEL_URL.*2 tries/),
    });
    expect(run).not.toHaveProperty("waiting_for_model");
  });

  test("a request that is never answered is tried again, and its input is charged", async () => {
    const patience = new AbortController();
    const timeout = AbortSignal.timeout;
    const spy = vi
      .spyOn(AbortSignal, "timeout")
      .mockImplementation((ms) => (ms === 600_000 ? patience.signal : timeout(ms)));
    onTestFinished(() => spy.mockRestore());
    const { run } = await asked(() => new Promise(() => patience.abort()));
    expect(run.waiting_for_model.reason).toContain("no answer in 10 minutes");
    expect(run.spend).toMatchObject({ steps: 0, output_tokens: 0 });
    expect(run.spend.crowns).toBeGreaterThan(0.1);
  });

  test("a run that is cancelled meanwhile does not ask again", async () => {
    const { workspace, run_id, requests, step } = await asked({ status: 503 }, "Done.");
    await workspace.ok("run_cancel", { run_id });
    expect([(await step()).status, requests.length]).toEqual(["cancelled", 1]);
  });

  test.each([
    [{ status: 429, details: { code: "insufficient_quota" } }, "MODEL_QUOTA_EXHAUSTED"],
    [{ status: 429, details: { error_code: "enforced_spend_limit_reached" } }, "MODEL_QUOTA_EXHAUSTED"],
    [
      { status: 429, details: [{ quotaId: "GenerateRequestsPerDayPerProject" }, { retryDelay: "36s" }] },
      "MODEL_QUOTA_EXHAUSTED",
    ],
    [{ status: 400, error: "Your credit balance is too low." }, "MODEL_QUOTA_EXHAUSTED"],
    [{ status: 402 }, "MODEL_QUOTA_EXHAUSTED"],
    [{ status: 429, headers: { "retry-after": "999999999999" } }, "UNAVAILABLE"],
    [{ status: 429, error: "Request too large for m on tokens per min (TPM): Limit 10." }, "UNAVAILABLE"],
  ])("%j is not waited for, and fails the run with %s", async (refusal, code) => {
    expect((await asked(refusal)).run).toMatchObject({ status: "failed", error: { code } });
  });

  test("a caller who is waiting gets a few quick tries, and no long wait", async () => {
    const askFor = (prompt, signal) =>
      askModel(configuredModel(server.services.settings), {
        system: "Answer.",
        prompt,
        signal,
        maxOutputTokens: 500,
      });
    model.script("Briefly busy", { status: 503, headers: { "retry-after-ms": "5" } }, "Done.");
    const requests = model.script("Long busy", { status: 429, headers: { "retry-after": "600" } });
    expect((await askFor("Briefly busy")).text).toBe("Done.");
    await expect(askFor("Long busy")).rejects.toMatchObject({ code: "UNAVAILABLE" });
    expect(requests).toHaveLength(1);

    const deadline = new AbortController();
    model.script("Too slow", () => new Promise(() => deadline.abort()));
    await expect(askFor("Too slow", deadline.signal)).rejects.toMatchObject({ code: "UNAVAILABLE" });
  });
});

describe("a person who steps in", () => {
  const { server, smtp, script, start } = useAgent(MODELS.anthropic);
  const guide = (caller, { run_id }) => caller.ok("run_guide", { run_id, message: "Stop, wrong client." });
  const withdraw = ({ results }) =>
    call("run_withdraw_card", { approval_id: results[0].data.approval.id, reason: "Wrong client." });
  const create = call("crm_create_client", { name: "Wrong" });

  test("frees the workers of runs whose model hangs, by cancelling them at another node", async () => {
    const other = await startServer();
    onTestFinished(() => other.close());
    const workspace = await server.workspace();
    const hung = [];
    for (let count = 0; count < 16; count++) hung.push(await start(workspace, [() => new Promise(() => {})]));
    await eventually(() => hung.flatMap(({ requests }) => requests)).toHaveLength(16);
    const next = await start(workspace, ["Done."]);
    for (const { run_id } of hung) await callerFor(other.url, workspace.token).ok("run_cancel", { run_id });
    await Promise.all(hung.map(({ requests }) => requests[0].closed));
    await reached(workspace, next, "completed");
    const spent = async () => (await workspace.ok("run_get", { run_id: hung[0].run_id })).run.spend.crowns;
    await eventually(spent).toBeGreaterThan(0.1);
    expect(server.logs.join()).not.toContain("job failed");
  });

  test("wakes a run that waits on a card, which it withdraws at no cost of a replan", async () => {
    const workspace = await server.workspace();
    const settings = { working_style: "collaborative", budgets: { maxReplans: 0 } };
    const run = await start(workspace, [create, "Waiting.", withdraw, "Stopped."], settings);
    await reached(workspace, run, "awaiting_approval");
    expect(await guide(workspace, run)).toMatchObject({ status: "running" });
    expect(await reached(workspace, run, "completed")).toMatchObject({
      result: "Stopped.",
      approvals: [{ state: "withdrawn", reason: expect.stringContaining("Wrong client.") }],
    });
    expect(run.requests[2].said.at(-1)).toBe("Stop, wrong client.");
    expect(run.requests[2].tools).toContain("run_withdraw_card");
    expect(await clientNames(workspace)).toEqual([]);
  });

  test("stops the writes and proposals of an answer that the model was writing, at no cost of a replan", async () => {
    const workspace = await server.workspace();
    const answer = held({ calls: [...create.calls, mail(await newInvoice(workspace)), ["whoami", {}]] });
    const steps = [answer, call("crm_create_client", { name: "Right" }), "Done."];
    const run = await start(workspace, steps, { budgets: { maxReplans: 0 } });
    await answer.asked;
    await guide(workspace, run);
    answer.release();
    await eventually(() => run.requests.length).toBe(3);
    expect(await clientNames(workspace)).toEqual(["Right"]);
    expect((await reached(workspace, run, "completed")).approvals).toEqual([]);
    const notMade = { error: { code: "STATE_CONFLICT", message: expect.stringContaining("guidance") } };
    expect(run.requests[1].results).toMatchObject([notMade, notMade, { status: "ok" }]);
  });

  test("wakes it through its session too, whose key needs no scope for runs", async () => {
    const workspace = await server.workspace();
    const invoice = await newInvoice(workspace);
    const { goal } = script({ calls: [mail(invoice)] }, "Waiting.", withdraw, "Stopped.");
    const key = await workspace.key({ scopes: ["sessions.sessions.write", "finance.invoices.propose"] });
    const { session_id, run_id } = await key.ok("agent_session_turn_start", { message: goal });
    await reached(workspace, { run_id }, "awaiting_approval");
    await key.ok("agent_session_turn_start", { session_id, message: "Stop." });
    expect((await reached(workspace, { run_id }, "completed")).approvals).toMatchObject([
      { state: "withdrawn" },
    ]);
    expect(smtp.mailTo(invoice.customer_email)).toEqual([]);
  });

  describe("wakes a moonshot whose envelope waits", () => {
    const envelope = {
      classes: [{ tool: "mcp_tool_call" }],
      crownsCeiling: 100,
      windowUntil: "2099-01-01T00:00:00Z",
    };
    const takeBack = ({ system }) =>
      call("run_withdraw_card", {
        approval_id: /card ([\da-f-]{36})/.exec(system)[1],
        reason: "Wrong client.",
      });

    async function guided(...steps) {
      const workspace = await server.workspace();
      const run = await start(workspace, steps, { working_style: "moonshot", envelope });
      const [card] = (await reached(workspace, run, "awaiting_approval")).approvals;
      expect(await guide(workspace, run)).toMatchObject({ status: "running" });
      return { workspace, run, approve: () => press(server, workspace, card, "approve") };
    }

    test("which withdraws it and ends", async () => {
      const { workspace, run } = await guided(takeBack);
      expect(await reached(workspace, run, "cancelled")).toMatchObject({
        error: { message: expect.stringContaining("Wrong client.") },
        approvals: [{ state: "withdrawn" }],
      });
      expect(run.requests).toMatchObject([
        { tools: ["run_withdraw_card"], said: [run.goal, "Stop, wrong client."] },
      ]);
    });

    test("which can do nothing else until it is approved", async () => {
      const { workspace, run, approve } = await guided({ ...create, text: "Noted." }, "Done.");
      await reached(workspace, run, "awaiting_approval");
      await approve();
      expect((await reached(workspace, run, "completed")).result).toBe("Done.");
      expect(await clientNames(workspace)).toEqual([]);
    });

    test.each([
      ["Noted.", "completed"],
      [call("run_withdraw_card", {}), "cancelled"],
    ])("whose answer %j still counts if an owner approves meanwhile", async (reply, status) => {
      const answer = held(reply);
      const { workspace, run, approve } = await guided(answer, "Done.");
      await answer.asked;
      await approve();
      await eventually(() => workspace.rows("svc_cards")).toMatchObject([{ state: "executed" }]);
      answer.release();
      expect((await reached(workspace, run, status)).result).toBe(status === "completed" ? "Done." : null);
    });
  });

  test("reaches the child that filed the card", async () => {
    const workspace = await server.workspace();
    const child = script(create, "Waiting.", withdraw, "Stopped.");
    const run = await start(workspace, [call("run_start", { goal: child.goal }), "Done."], {
      working_style: "collaborative",
    });
    await reached(workspace, run, "awaiting_approval");
    await guide(workspace, run);
    expect((await reached(workspace, run, "completed")).approvals).toMatchObject([{ state: "withdrawn" }]);
    for (const requests of [child.requests, run.requests])
      expect(requests.at(-1).said.join()).toContain("Stop, wrong client.");
  });

  test("reaches a parent with a card of its own, which hears of its child later", async () => {
    const workspace = await server.workspace();
    const child = script(call("crm_create_client", { name: "Right" }), "Waiting.");
    const calls = [...create.calls, ["run_start", { goal: child.goal }]];
    const run = await start(workspace, [{ calls }, withdraw, "Done."], { working_style: "collaborative" });
    await reached(workspace, run, "awaiting_approval");
    await guide(workspace, run);
    const cards = async () => (await workspace.ok("run_get", { run_id: run.run_id })).run.approvals;
    await eventually(cards).toMatchObject([{ state: "withdrawn" }, { state: "pending" }]);
    await press(server, workspace, (await cards())[1], "approve");
    await reached(workspace, run, "completed");
    expect(await clientNames(workspace)).toEqual(["Right"]);
  });

  test("is told if the run has no budget left to read it", async () => {
    const workspace = await server.workspace();
    const costly = { ...create, usage: { input: 10_000, output: 100 } };
    const run = await start(workspace, [costly], {
      working_style: "collaborative",
      budgets: { costCeilingCents: 1 },
    });
    await reached(workspace, run, "awaiting_approval");
    await guide(workspace, run);
    expect((await reached(workspace, run, "failed")).error.message).toMatch(/guidance.*cards/);
  });

  test("a run withdraws only its own cards, and only while they wait", async () => {
    const workspace = await server.workspace();
    const { data } = await workspace.call(...mail(await newInvoice(workspace)));
    const others = [data.approval.id, "no card"].map((approval_id) => ["run_withdraw_card", { approval_id }]);
    const run = await start(
      workspace,
      [
        create,
        "Waiting.",
        ({ results }) => ({
          calls: [["run_withdraw_card", { approval_id: results[0].approval.id }], ...others],
        }),
        "Done.",
      ],
      { working_style: "collaborative" },
    );
    await press(
      server,
      workspace,
      (await reached(workspace, run, "awaiting_approval")).approvals[0],
      "approve",
    );
    await reached(workspace, run, "completed");
    expect(run.requests[3].results.slice(1).map(({ error }) => error.code)).toEqual([
      "STATE_CONFLICT",
      "NOT_FOUND",
      "NOT_FOUND",
    ]);
    expect((await workspace.ok("approval_get", { approval_id: data.approval.id })).approval.state).toBe(
      "pending",
    );
  });
});
