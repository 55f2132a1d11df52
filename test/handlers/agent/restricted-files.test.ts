import { expect, test } from "vitest";
import { consoleOf } from "../../support/console.ts";
import { pluck, refusal } from "../support.ts";
import { call, held, reached, useAgent } from "./support.ts";

const { server, script } = useAgent();

const SECRET = "Resignation";
const DOCUMENT = { title: SECRET, kind: "block_document" };
const RESTRICTED = { ...DOCUMENT, inheritance_mode: "restricted" };

const create = async (caller, input) => (await caller.ok("artifact_create", input)).artifact;
const read = ({ id }) => call("artifact_get", { artifact_id: id });

async function team() {
  const workspace = await server.workspace();
  return [workspace, await workspace.member()];
}

/** A run that takes these steps, and then quotes the secret. */
async function finished(caller, steps, settings) {
  const { goal } = script(...steps, `It says ${SECRET}.`);
  return reached(caller, await caller.ok("run_start", { goal, ...settings }), "completed");
}

/** Whether `run_get` and the session's events quote the secret to this caller. */
async function quotes(caller, { run_id, session_id }) {
  const answers = [
    await caller.ok("run_get", { run_id }),
    await caller.all("agent_session_events_list", { session_id }),
  ];
  return answers.map((answer) => JSON.stringify(answer).includes(SECRET));
}

test("an owner who is refused a run's file gets its state, steps and spend, and none of its words", async () => {
  const [owner, member] = await team();
  const run = await finished(member, [call("artifact_create", RESTRICTED), call(SECRET)]);
  const { run_id, session_id } = run;
  expect(await quotes(member, run)).toEqual([true, true]);
  expect(await quotes(owner, run)).toEqual([false, false]);
  expect((await owner.ok("run_get", { run_id })).run).toEqual({
    ...run,
    goal: "",
    result: null,
    content_withheld: expect.stringContaining("Artifact"),
  });
  const [own, seen] = await Promise.all(
    [member, owner].map((caller) => caller.all("agent_session_events_list", { session_id })),
  );
  for (const name of ["seq", "type", "status"]) expect(pluck(seen, name)).toEqual(pluck(own, name));
  expect(seen.find(({ type }) => type === "tool_call").tool).toBe("artifact_create");

  const browser = await consoleOf(server, owner);
  const [list, page] = [await browser.open("/runs"), await browser.open(`/runs/${run_id}`)];
  expect(list.text).toContain("Not shown to you");
  expect(page.text).toMatch(/words are withheld.*Crowns in 3 steps.* Create a folder/);
  for (const text of [SECRET, run.goal]) expect(list.html + page.html).not.toContain(text);
});

test("it follows the file's access of the moment, in replays and continuations too", async () => {
  const [owner, member] = await team();
  const folder = await create(member, { ...RESTRICTED, kind: "folder" });
  const file = await create(member, { ...RESTRICTED, parent_folder_id: folder.id });
  const share = (change) => member.ok("artifact_share", { artifact_id: file.id, ...change });
  const run = await finished(member, [read(file), `${SECRET} `.repeat(1000)]);
  const { run_id, session_id } = run;
  expect(await quotes(owner, run)).toEqual([false, false]);

  await share({ add: [owner.email] });
  expect(await quotes(owner, run)).toEqual([true, true]);
  const { continuation } = await owner.ok("run_get", { run_id });
  const again = [
    () => owner.call("run_get", { run_id }, { idempotencyKey: "run" }),
    () => owner.call("agent_session_events_list", { session_id }, { idempotencyKey: "events" }),
    () => owner.call("result_read", { continuation }),
  ];
  for (const ask of again) expect((await ask()).status).toBe(200);
  await share({ remove: [owner.email] });
  for (const ask of again) await refusal(ask(), "FORBIDDEN");
});

test.each([
  ["found it by a search", () => [[call("artifact_search", { query: SECRET })]]],
  [
    "named it in capitals in a call that failed",
    ({ id }) => [[call("artifact_move", { x: id.toUpperCase() })]],
  ],
  ["only described making one", () => [[call("artifact_create", RESTRICTED)], { budgets: { dryRun: true } }]],
  ["left it to a child", (file) => [[call("run_start", { goal: script(read(file), SECRET).goal })]]],
  [
    "read the run that had read it",
    async (file, member) => [[call("run_get", { run_id: (await finished(member, [read(file)])).run_id })]],
  ],
  [
    "listed a card about it that another owner may read",
    async ({ id }, member, owner) => {
      const { email } = await owner.member({ role: "owner" });
      await member.ok("artifact_share", { artifact_id: id, add: [email] });
      expect((await member.call("contract_propose_sign", { artifact_id: id })).status).toBe(202);
      return [[call("approval_list")]];
    },
  ],
  [
    "read the middle of an answer that its member got",
    async (_, member) => {
      const canonical_payload = { blocks: [{ id: "a", type: "code", text: SECRET.repeat(3000) }] };
      const { continuation } = await member.ok("artifact_create", { ...RESTRICTED, canonical_payload });
      return [[call("result_read", { continuation, offset: 2000 })]];
    },
  ],
])("the words are withheld if the run %s", async (_, plan) => {
  const [owner, member] = await team();
  const run = await finished(member, ...(await plan(await create(member, RESTRICTED), member, owner)));
  expect(await quotes(owner, run)).toEqual([false, false]);
});

test("they stay withheld once the file has expired", async () => {
  const [owner, member] = await team();
  const file = await create(member, { ...RESTRICTED, retention_class: "temporary" });
  const run = await finished(member, [call("artifact_list")]);
  await server.sql("update artifacts_items set expires_at = now() - interval '5 s' where id = $1", file.id);
  await server.runJobs(owner, "artifacts.expire");
  expect(await owner.rows("artifacts_items")).toEqual([]);
  expect(await quotes(owner, run)).toEqual([false, false]);
});

test("guidance that names the file, and the reason for a cancellation, are withheld too", async () => {
  const [owner, member] = await team();
  const pause = held("Done.");
  const { run_id } = await member.ok("run_start", { goal: script(pause).goal });
  await pause.asked;
  await member.ok("run_guide", {
    run_id,
    message: `${(await create(member, RESTRICTED)).id} is my ${SECRET}`,
  });
  await member.ok("run_cancel", { run_id, reason: SECRET });
  pause.release();
  const { run } = await owner.ok("run_get", { run_id });
  expect([run.error.code, await quotes(owner, run)]).toEqual(["CANCELLED", [false, false]]);
});

test("so is guidance to a child run that names the file", async () => {
  const [owner, member] = await team();
  const pause = held("Done.");
  const { goal } = script(call("run_start", { goal: script(pause).goal }), "Done.");
  const { run_id } = await member.ok("run_start", { goal });
  await pause.asked;
  const { run } = await member.ok("run_get", { run_id });
  const message = `${(await create(member, RESTRICTED)).id} is my ${SECRET}`;
  await member.ok("run_guide", { run_id: run.child_run_ids[0], message });
  await member.ok("run_cancel", { run_id });
  pause.release();
  expect([(await quotes(member, run))[1], await quotes(owner, run)]).toEqual([true, [false, false]]);
});

test("an owner reads in full a run that met only what they may see", async () => {
  const [owner, member] = await team();
  await create(member, RESTRICTED);
  const missing = { id: "0198a3c4-7b2e-7c1d-9f60-3e5a8d1b2c47" };
  const run = await finished(member, [read(await create(member, DOCUMENT)), read(missing), call("run_list")]);
  expect((await owner.ok("run_get", { run_id: run.run_id })).run).toEqual(run);
  expect(await quotes(owner, run)).toEqual([true, true]);
});
