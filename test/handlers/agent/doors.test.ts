import { expect, test } from "vitest";
import { approve, press } from "../../support/cards.ts";
import { runSvc } from "../../support/cli.ts";
import { consoleOf, textOf } from "../../support/console.ts";
import { svc } from "../../support/processes.ts";
import { useServer } from "../../support/server.ts";
import { call, eventually, held, mail, newInvoice, reached, useAgent } from "./support.ts";

const { server, script, start } = useAgent();
const withoutModel = useServer();

const envOf = ({ token }) => ({ SVC_URL: server.url, SVC_TOKEN: token });

test("in the console a goal becomes a timeline, with its cards, spend, guidance, reply and cancel", async () => {
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace);
  const calls = [["crm_get_client", { clientId: "<b>none</b>" }], mail(await newInvoice(workspace))];
  const { goal } = script({ text: "<script>alert(1)</script>", calls }, "Waiting.");
  const form = { goal, working_style: "autonomous", effort: "low", _key: "first" };
  const { url } = await browser.act("/runs", "start", form);
  expect((await browser.act("/runs", "start", form)).url).toBe(url);
  await reached(workspace, { run_id: url.split("/").at(-1) }, "awaiting_approval");

  const guided = await browser.act(url, "guide", { message: "Be brief." });
  for (const text of [
    goal,
    "<script>alert(1)</script>",
    "Did not work",
    "Mail invoice",
    "0.90 Crowns in 2 steps",
    "Be brief.",
  ])
    expect(guided.text).toContain(text);
  expect(guided.html).not.toMatch(/<script|<b>/);
  expect((await browser.act(url, "cancel")).text).toMatch(/cancelled it/);

  const reply = script("Hello again.");
  await browser.act(url, "reply", { message: reply.goal });
  await eventually(async () => (await browser.open("/runs")).text).toMatch(/Finished.*Cancelled/);
  expect(reply.requests[0].said).toEqual([goal, "Be brief.", reply.goal]);
});

const follows = ({ html }) => html.includes('http-equiv="refresh"');
const hasField = ({ html }) => html.includes("<textarea");

test("a run's page follows while a card waits, never with a field, and ends on what became of each card", async () => {
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace);
  const calls = [mail(await newInvoice(workspace)), mail(await newInvoice(workspace))];
  const run = await start(workspace, [{ calls }, "Waiting.", "One was sent."]);
  const [sent, rejected] = (await reached(workspace, run, "awaiting_approval")).approvals;
  const path = `/runs/${run.run_id}`;
  const [waiting, paused] = [await browser.open(path), await browser.open(`${path}?guide=1`)];
  expect([waiting, paused].map((page) => [follows(page), hasField(page)])).toEqual([
    [true, false],
    [false, true],
  ]);
  expect(waiting.text).toContain("Status Waiting for approval");

  await approve(server, workspace, sent);
  await press(server, workspace, rejected, "reject", { reason: "Too soon." });
  await reached(workspace, run, "completed");
  const ended = await browser.open(path);
  expect(ended.text).toMatch(
    /Result One was sent\. Status Finished .* Carried out Approved by .* Rejected by \S+ Too soon\./,
  );
  expect(ended.text).not.toMatch(/waiting for|awaiting|pending/i);
  expect([follows(ended), hasField(ended)]).toEqual([false, true]);
  expect(textOf(ended.html.replace(/<details[\s\S]*?<\/details>/g, ""))).not.toMatch(/[a-z]_[a-z]/);
});

test("a cancelled run's card is withdrawn on its page, and a failed run's is still followed", async () => {
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace);
  const step = { calls: [mail(await newInvoice(workspace))] };
  const cancelled = await start(workspace, [step, "Waiting."]);
  await reached(workspace, cancelled, "awaiting_approval");
  const { text } = await browser.act(`/runs/${cancelled.run_id}`, "cancel");
  expect(text).toMatch(/Status Cancelled .* Withdrawn Its run was cancelled/);
  expect(text).not.toMatch(/waiting for|awaiting|pending/i);

  const failed = await start(workspace, [step, { status: 401, error: "No." }]);
  await reached(workspace, failed, "failed");
  const page = await browser.open(`/runs/${failed.run_id}`);
  expect(page.text).toMatch(/could not be reached.* Status Failed .* an owner can still decide this/);
  expect([follows(page), hasField(page)]).toEqual([true, false]);
});

test("the Agent page says beforehand that no model is set, and only then", async () => {
  const open = async (on) => (await consoleOf(on, await on.workspace())).open("/runs");
  const pages = [await open(withoutModel), await open(server)];
  expect(pages.map(({ text }) => text.includes("No AI model is set up"))).toEqual([true, false]);
  expect(pages.map(({ html }) => /<fieldset[^>]* disabled/.test(html))).toEqual([true, false]);
});

test("a refused goal stays in its box, and an owner can cancel a run that they may not read", async () => {
  const workspace = await server.workspace("pro");
  const owner = await consoleOf(server, workspace);
  expect((await owner.act("/runs", "start", { goal: " " })).text).toContain("Say what the agent should do.");
  const refused = await owner.act("/runs", "start", { goal: "Keep this.", effort: "ultrawork" });
  expect([refused.status, refused.text]).toEqual([402, expect.stringContaining("Keep this.")]);

  const pause = held("Done.");
  const run = await start(workspace, [call("finance_list_invoices"), pause]);
  await pause.asked;
  const browser = await consoleOf(
    server,
    workspace,
    (await workspace.member({ role: "owner", denied_modules: ["finance"] })).email,
  );
  const pages = [await browser.open("/runs"), await browser.act(`/runs/${run.run_id}`, "cancel")];
  expect(pages.map(({ text }) => text.includes(run.goal))).toEqual([false, false]);
  expect(pages[1].text).toContain("Status Cancelled");
  pause.release();
});

test("a run deletes only if it was started with a key that may", async () => {
  const workspace = await server.workspace();
  const { id: clientId } = (await workspace.ok("crm_create_client", { name: "Tern" })).client;
  const steps = [call("crm_delete_client", { clientId }), "Done."];
  const form = { goal: script(...steps).goal, working_style: "autonomous", effort: "low" };
  const { url } = await (await consoleOf(server, workspace)).act("/runs", "start", form);
  await reached(workspace, { run_id: url.split("/").at(-1) }, "completed");
  expect(await workspace.all("crm_list_clients")).toHaveLength(1);

  await reached(workspace, await start(workspace, steps), "completed");
  expect(await workspace.all("crm_list_clients")).toEqual([]);
});

test("svc run starts, waits through a card, guides, lists and cancels", async () => {
  const workspace = await server.workspace();
  const run = (...args) => runSvc(["run", ...args], envOf(workspace));
  const { goal } = script({ calls: [mail(await newInvoice(workspace))] }, "Waiting.", "Sent.\u001b[2J");
  const printed = { stdout: "", stderr: "" };
  const waiting = runSvc(["run", "start", goal, "--wait", "--effort", "low"], envOf(workspace), printed);
  await eventually(() => printed.stderr).toContain("/approvals/");
  await approve(server, workspace, (await workspace.all("approval_list"))[0]);
  expect(await waiting).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/completed[\s\S]*executed: Mail[\s\S]*Sent\.\\u001b/),
  });

  const pause = held("Done.");
  const { run_id } = JSON.parse(
    (await run("start", script(pause).goal, "--dry-run", "--max-replans", "0", "--json")).stdout,
  );
  expect((await run("guide", run_id, "Be", "brief.")).code).toBe(0);
  expect((await run("list")).stdout).toContain(run_id);
  await run("cancel", run_id, "--reason", "Enough.");
  const ended = await run("status", run_id, "--wait", "--json");
  expect([ended.code, JSON.parse(ended.stdout)]).toMatchObject([
    1,
    { error: { message: "Enough." }, budgets: { dryRun: true, maxReplans: 0 } },
  ]);
  expect((await run("start", "Go.", "--max-replans", "few")).code).toBe(2);
  pause.release();
});

test("svc run --wait shows a card that is filed while the status stays the same", async () => {
  const workspace = await server.workspace();
  const pause = held({ calls: [mail(await newInvoice(workspace))] });
  const next = held("Waiting.");
  const { run_id } = await start(workspace, [pause, next]);
  await pause.asked;
  const printed = { stdout: "", stderr: "" };
  const waiting = runSvc(["run", "status", run_id, "--wait"], envOf(workspace), printed);
  await eventually(async () => (await workspace.rows("svc_receipts")).map(({ tool }) => tool)).toContain(
    "run_get",
  );
  pause.release();
  await eventually(() => printed.stderr).toContain("/approvals/");
  await workspace.ok("run_cancel", { run_id });
  next.release();
  await waiting;
});

test("svc session follows a turn to its end, and chat takes a pipe's lines as turns", async () => {
  const workspace = await server.workspace();
  const env = envOf(workspace);
  const first = await runSvc(
    ["session", "start", script(call("whoami"), "One.\nrun      forged").goal, "--follow"],
    env,
  );
  expect(first).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/tool +whoami \{\}\nagent +One\.\n {9}run +forged\nrun +completed\n$/),
  });
  const [, id] = /session +(\S+)/.exec(first.stdout);

  const chat = await svc(["session", "chat", id], {
    env,
    input: `${script("Two.").goal}\n\n${script("Three.").goal}\n`,
  });
  expect([chat.code, chat.stdout.match(/(?<=agent +)\w+/g)]).toEqual([0, ["One", "Two", "Three"]]);
  const { events, next_after_seq } = JSON.parse(
    (await runSvc(["session", "events", id, "--after", "12", "--follow", "--json"], env)).stdout,
  );
  expect([events.map(({ seq }) => seq), next_after_seq]).toEqual([["13", "14"], "14"]);
});
