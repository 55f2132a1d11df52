import { expect, test } from "vitest";
import { approve, approveDespiteWarning, press, settled } from "../../support/cards.ts";
import { consoleOf } from "../../support/console.ts";
import { linksOn } from "../../support/forms.ts";
import { call, eventually, reached, useAgent } from "../agent/support.ts";

const { server, smtp, start } = useAgent();

const SECRET = "Severance";
const saying = (text) => ({ blocks: [{ id: "a", type: "paragraph", inlines: [{ text, marks: {} }] }] });
const DOCUMENT = {
  kind: "block_document",
  title: `${SECRET} terms`,
  canonical_payload: saying(`${SECRET} is 90,000.`),
};

async function withDocument(changes) {
  const workspace = await server.workspace();
  const member = await workspace.member();
  const { artifact } = await member.ok("artifact_create", { ...DOCUMENT, ...changes });
  const share = (rest, artifact_id = artifact.id) =>
    member.ok("artifact_share", { artifact_id, inheritance_mode: "restricted", ...rest });
  const propose = () => member.call("contract_propose_sign", { artifact_id: artifact.id });
  return { workspace, member, artifact, share, propose };
}

/** The ways in which the owner is shown the secret through this card. */
async function leaksOf(workspace, card) {
  const owner = await consoleOf(server, workspace);
  const seen = {
    approval_get: (await workspace.ok("approval_get", { approval_id: card.id })).approval,
    approval_list: await workspace.all("approval_list", { detail: true }),
  };
  for (const path of [
    card.url,
    "",
    "/approvals",
    "/approvals?view=all",
    `/approvals/review?cards=${card.id}`,
  ])
    seen[path] = (await owner.open(path)).html;
  return Object.keys(seen).filter((way) => JSON.stringify(seen[way]).includes(SECRET));
}

/** A member's collaborative run, which makes one call. */
const collaborate = (member, tool, input) =>
  start(member, [call(tool, input), "Waiting.", "Done."], { working_style: "collaborative" });

test("a contract that no owner may open files no card, until it is shared with one", async () => {
  const { workspace, share, propose } = await withDocument({ inheritance_mode: "restricted" });
  expect((await propose()).error.message).toContain("Share it, or its folder, with one first.");
  expect(await workspace.rows("svc_cards")).toEqual([]);

  const other = await workspace.member({ role: "owner" });
  await share({ add: [other.email] });
  const card = (await propose()).data.approval;
  expect(await leaksOf(workspace, card)).toEqual([]);
  expect((await press(server, workspace, card, "approve")).status).toBe(403);
  await press(server, workspace, card, "approve", { email: other.email });
  expect((await settled(other, card)).result.signature.signer_email).toBe(other.email);
  expect((await settled(workspace, card)).result).toBeUndefined();
});

test("a card follows its Artifact's access, and an owner who may not read it can only reject it", async () => {
  const { workspace, member, share, propose } = await withDocument();
  const card = (await propose()).data.approval;
  expect(await leaksOf(workspace, card)).toHaveLength(6);

  await share();
  expect(await leaksOf(workspace, card)).toEqual([]);
  expect(await settled(workspace, card)).toMatchObject({
    state: "pending",
    content_withheld: expect.stringContaining("share it with you"),
  });
  expect((await settled(member, card)).preview[0].text).toContain(SECRET);
  const refused = await press(server, workspace, card, "approve");
  expect([refused.status, refused.html.includes('value="approve"')]).toEqual([403, false]);

  await press(server, workspace, card, "reject", { reason: `No ${SECRET}` });
  expect([(await settled(workspace, card)).state, await leaksOf(workspace, card)]).toEqual(["rejected", []]);
});

test("an error that names the Artifact is withheld, even once the Artifact is deleted", async () => {
  const { workspace, member, artifact, share, propose } = await withDocument({
    retention_class: "temporary",
  });
  const card = (await propose()).data.approval;
  await member.ok("artifact_archive", { artifact_id: artifact.id });
  expect((await approveDespiteWarning(server, workspace, card)).error.message).toContain(SECRET);
  await member.ok("artifact_restore", { artifact_id: artifact.id });
  await share();
  expect(await leaksOf(workspace, card)).toEqual([]);
  expect((await settled(workspace, card)).error.code).toBe("STATE_CONFLICT");

  await server.sql("delete from artifacts_items where id = $1", artifact.id);
  expect(await leaksOf(workspace, card)).toEqual([]);
});

test("a stored answer with the card is not handed out again", async () => {
  const long = saying(`${SECRET} `.repeat(2000));
  const { workspace, share, propose } = await withDocument({ canonical_payload: long });
  const approval_id = (await propose()).data.approval.id;
  const replays = () =>
    Promise.all([
      workspace.call("approval_get", { approval_id }, { idempotencyKey: "one" }),
      workspace.call("approval_list", {}, { idempotencyKey: "all" }),
    ]);
  const { continuation } = (await replays())[0].data;
  await share();
  const again = [...(await replays()), await workspace.call("result_read", { continuation })];
  expect(again.map(({ status }) => status)).toEqual([403, 403, 403]);
});

test("the mail to owners names a card only to those who may read it", async () => {
  const { workspace, share, propose } = await withDocument();
  const other = await workspace.member({ role: "owner" });
  await share({ add: [other.email] });
  await propose();
  await workspace.ok("brief_propose_edit", {
    space: "ops",
    edits: [{ section: "always", replacementMarkdown: "Be kind." }],
  });
  await server.hurry(workspace, "svc.notify_owners");
  const told = () =>
    [workspace, other].map(({ email }) => smtp.mailTo(email).map(({ text }) => text.includes(SECRET)));
  await eventually(told).toEqual([[false], [true]]);
});

test("a run that proposed the contract does not quote its card, in its events or in a stored answer", async () => {
  const { workspace, member, artifact, share } = await withDocument();
  // This withholds the session's own words from the start, so that only the card is left to lose.
  const folder = { kind: "folder", title: "Mine", inheritance_mode: "restricted" };
  const { id } = (await member.ok("artifact_create", folder)).artifact;
  const run = await start(member, [
    call("artifact_get", { artifact_id: id }),
    call("contract_propose_sign", { artifact_id: artifact.id }),
    "Waiting.",
    "Done.",
  ]);
  const { approvals, session_id } = await reached(member, run, "awaiting_approval");
  await press(server, workspace, approvals[0], "reject");
  await reached(member, run, "completed");
  const { run_id } = run;
  const replay = () => workspace.call("run_get", { run_id }, { idempotencyKey: "run" });
  expect(JSON.stringify((await replay()).data)).toContain(SECRET);

  await share();
  expect((await replay()).status).toBe(403);
  const shownTo = async (caller) =>
    [
      await caller.ok("run_get", { run_id }),
      await caller.ok("agent_session_events_list", { session_id }),
      (await (await consoleOf(server, workspace, caller.email)).open(`/runs/${run_id}`)).html,
    ].map((seen) => JSON.stringify(seen).includes(SECRET));
  expect(await shownTo(member)).toEqual([true, true, true]);
  expect(await shownTo(workspace)).toEqual([false, false, false]);
});

test("a key that may propose signing reads the contract on its card only if it may read Artifacts", async () => {
  const { workspace, artifact } = await withDocument();
  const shownTo = async (...more) => {
    const key = await workspace.key({ scopes: ["files.contracts.propose", ...more] });
    const { approval } = await key.ok("contract_propose_sign", { artifact_id: artifact.id });
    const answers = [
      await key.ok("approval_get", { approval_id: approval.id }),
      await key.ok("approval_list", { detail: true }),
    ];
    expect(answers[0].approval.state).toBe("pending");
    return answers.map((answer) => JSON.stringify(answer).includes("90,000"));
  };
  expect(await shownTo()).toEqual([false, false]);
  expect(await shownTo("files.artifacts.read")).toEqual([true, true]);
});

test("Next waiting card passes over one that its owner may not read", async () => {
  const { workspace, member, share, propose } = await withDocument();
  const proposeOpen = async () => {
    const { artifact } = await member.ok("artifact_create", DOCUMENT);
    return (await member.ok("contract_propose_sign", { artifact_id: artifact.id })).approval;
  };
  const [first, second] = [await proposeOpen(), await proposeOpen()];
  await propose();
  await share({});
  const page = await press(server, workspace, first, "reject");
  expect(linksOn(page, "Next waiting card")).toEqual([new URL(second.url).pathname]);
});

test("a card that publishes a view is withheld once the view is restricted", async () => {
  const { workspace, member, share } = await withDocument();
  const { view } = await member.ok("artifact_create_view", { prompt: SECRET, use_template: true });
  const { approval } = await member.ok("artifact_propose_view_publish", { id: view.id });
  expect((await approve(server, workspace, approval)).summary).toContain(SECRET);
  await share({}, view.id);
  expect(await leaksOf(workspace, approval)).toEqual([]);
});

test.each([
  [
    "artifact_metadata_update",
    (id) => ({ artifact_id: id.toUpperCase(), title: SECRET, expected_updated_at: new Date() }),
  ],
  ["artifact_create", (id) => ({ ...DOCUMENT, parent_folder_id: id })],
  ["artifact_create", () => ({ ...DOCUMENT, inheritance_mode: "restricted" })],
  ["attachment_docx_replace", (id) => ({ attachment_id: id, replacements: [{ find: SECRET, replace: "" }] })],
  ["crm_import_clients", (id) => ({ artifact_id: id, sheet: SECRET })],
])("a collaborative run's %s that no owner may read files no card (%#)", async (tool, inputFor) => {
  const workspace = await server.workspace();
  const member = await workspace.member();
  const folder = { kind: "folder", title: "Mine", inheritance_mode: "restricted" };
  const { artifact } = await member.ok("artifact_create", folder);
  const run = await collaborate(member, tool, inputFor(artifact.id));
  await eventually(() => run.requests.length).toBeGreaterThan(1);
  expect(run.requests[1].results[0].error).toEqual({
    code: "FORBIDDEN",
    message: expect.stringMatching(/^No owner may read this card.* Share/),
  });
  expect(await workspace.rows("svc_cards")).toEqual([]);
});

test("an owner's own run may still make a restricted Artifact, which other owners do not see", async () => {
  const workspace = await server.workspace();
  const other = await workspace.member({ role: "owner" });
  const run = await collaborate(other, "artifact_create", { ...DOCUMENT, inheritance_mode: "restricted" });
  const [card] = (await reached(other, run, "awaiting_approval")).approvals;
  expect(await leaksOf(workspace, card)).toEqual([]);
  await press(server, workspace, card, "approve", { email: other.email });
  expect([(await settled(other, card)).state, await leaksOf(workspace, card)]).toEqual(["executed", []]);
});

test("a write's card is withheld once the Artifact that it made is restricted", async () => {
  const { workspace, member, share } = await withDocument({ title: "Other", canonical_payload: undefined });
  const run = await collaborate(member, "artifact_create", DOCUMENT);
  const [card] = (await reached(member, run, "awaiting_approval")).approvals;
  expect((await approve(server, workspace, card)).input.title).toContain(SECRET);
  await share({}, (await settled(member, card)).result.artifact.id);
  expect(await leaksOf(workspace, card)).toEqual([]);
});

test("a card of a module that every owner is denied is refused", async () => {
  const workspace = await server.workspace();
  const member = await workspace.member();
  const { note } = await member.ok("lab_create_note", { title: "Old" });
  await workspace.admin("workspace_member_set", { email: workspace.email, denied_modules: ["lab"] });
  const { error } = await member.call("lab_propose_note_rename", { note_id: note.id, title: "New" });
  expect(error.message).toMatch(/^No owner may read this card.* lab/);
});
