import { describe, expect, test } from "vitest";
import { callInConsole, consoleOf } from "../../support/console.ts";
import { useServer } from "../../support/server.ts";
import { pluck, refusal } from "../support.ts";
import { create as createView, publish } from "../views/support.ts";

const server = useServer();
const RESTRICTED = { inheritance_mode: "restricted" };

const create = async (caller, title, folder, input) =>
  (await caller.ok("artifact_create", { title, kind: "folder", parent_folder_id: folder?.id, ...input }))
    .artifact;
const share = (caller, { id }, input) => caller.call("artifact_share", { artifact_id: id, ...input });
const move = (caller, { id }, folder, decision_token) =>
  caller.call("artifact_move", {
    artifact_id: id,
    destination_folder_id: folder?.id ?? null,
    widening_confirmation: decision_token && { mode: "accept_destination_inheritance", decision_token },
  });
const titles = async (caller, filter) => pluck(await caller.all("artifact_list", filter), "title").sort();
const setStatus = (workspace, { email }, status) =>
  workspace.admin("workspace_member_set", { email, status });

async function sharedFolder(owner, title, people, input) {
  const folder = await create(owner, title, null, { ...RESTRICTED, ...input });
  await owner.ok("artifact_share", { artifact_id: folder.id, add: pluck(people, "email") });
  return folder;
}

async function team() {
  const workspace = await server.workspace();
  return [workspace, await workspace.member(), await workspace.member()];
}

describe("a member cannot hide another's Artifact", () => {
  test("by moving it, by moving its folder or by restricting its folder", async () => {
    const [owner, member] = await team();
    const plan = await create(owner, "plan");
    const [vault, box] = [await create(member, "vault", null, RESTRICTED), await create(member, "box")];
    expect(await refusal(move(member, plan, vault), "FORBIDDEN")).toContain("Only its owner");

    expect((await move(member, plan, await create(member, "inner", box))).status).toBe(200);
    expect(await refusal(move(member, box, vault), "FORBIDDEN")).toContain(owner.email);
    await refusal(share(member, box, RESTRICTED), "FORBIDDEN");
    await member.ok("artifact_archive", { artifact_id: box.id });
    await refusal(share(member, box, RESTRICTED), "FORBIDDEN");
    await member.ok("artifact_restore", { artifact_id: box.id });
    expect(await titles(owner)).toEqual(["box", "inner", "plan"]);

    await move(member, plan, null);
    expect((await move(member, box, vault)).status).toBe(200);
    expect(await titles(owner)).toEqual(["plan"]);
  });

  test("that is a pinned view, and the console says why", async () => {
    const [owner, member] = await team();
    const view = await createView(owner, "shipment_tracking", { name: "Deliveries" });
    const vault = await create(member, "vault", null, RESTRICTED);
    await refusal(move(member, view, vault), "FORBIDDEN");
    await publish(server, owner, view);
    await callInConsole(server, owner, owner.email, "view_placement_set", {
      id: view.id,
      placement: "dashboard",
    });
    const browser = await consoleOf(server, owner, member.email);
    expect(await browser.act(`/files/${view.id}/move`, "move", { to: vault.id })).toMatchObject({
      status: 403,
      text: expect.stringContaining("Only its owner"),
    });
    expect((await (await consoleOf(server, owner)).open("/dashboard")).text).toContain("Deliveries");
  });

  test("by taking them off a shared folder, which ends their sight of all else in it", async () => {
    const [owner, member, third] = await team();
    const folder = await sharedFolder(member, "team", [owner, third]);
    const drafts = await create(owner, "drafts", folder);
    await create(owner, "draft", drafts);
    await create(member, "comments", drafts);
    await create(third, "notes", folder);

    await share(member, folder, { remove: [owner.email] });
    expect(await titles(owner)).toEqual(["draft", "drafts"]);
    for (const person of [member, third])
      expect(await titles(person)).toEqual(["comments", "draft", "drafts", "notes", "team"]);
  });
});

describe("a member cannot expose another's Artifact", () => {
  test("by moving it out of a shared folder, alone or in a folder of their own", async () => {
    const [owner, member, outsider] = await team();
    const folder = await sharedFolder(owner, "team", [member]);
    const plan = await create(owner, "plan", folder);
    await refusal(move(member, plan, null), "FORBIDDEN");
    // The same people see this one today, but the member could let anyone into it tomorrow.
    await refusal(move(member, plan, await sharedFolder(member, "twin", [owner])), "FORBIDDEN");

    const box = await create(member, "box", folder);
    expect((await move(member, plan, box)).status).toBe(200);
    await refusal(move(member, box, null), "FORBIDDEN");
    await refusal(share(member, box, { ...RESTRICTED, add: [outsider.email] }), "FORBIDDEN");
    expect(await titles(outsider)).toEqual([]);
  });

  test("that came into their folder after they were given a token", async () => {
    const [owner, member, outsider] = await team();
    const box = await create(member, "box", await sharedFolder(owner, "team", [member]));
    const { decision_token } = (await move(member, box, null)).data.widening;
    await create(owner, "plan", box);
    await refusal(move(member, box, null, decision_token), "FORBIDDEN");
    await refusal(share(member, box, { inheritance_mode: "inherit" }), "FORBIDDEN");
    expect(await titles(outsider)).toEqual([]);
  });

  test("when the folder that restricted both has expired", async () => {
    const [owner, member, outsider] = await team();
    const folder = await sharedFolder(owner, "team", [member], { retention_class: "temporary" });
    const box = await create(member, "box", folder);
    await create(owner, "plan", box);
    await server.sql(
      "update artifacts_items set expires_at = now() - interval '5 s' where id = $1",
      folder.id,
    );
    await server.runJobs(owner, "artifacts.expire");

    await share(member, box, { add: [outsider.email] });
    expect([await titles(member), await titles(outsider)]).toEqual([["box", "plan"], ["box"]]);
  });
});

test("the members of a shared folder see all that inherits from it, whoever put it there", async () => {
  const [owner, member, third] = await team();
  const folder = await sharedFolder(owner, "team", [member]);
  await create(member, "notes", folder);
  await share(owner, folder, { add: [third.email] });
  expect(await titles(third)).toEqual(["notes", "team"]);
  await share(owner, folder, { remove: [third.email] });
  expect(await titles(third)).toEqual([]);
});

describe("taking over", () => {
  const takeOver = (workspace, { memberId }, { email } = workspace) =>
    callInConsole(server, workspace, email, "artifact_take_over", { member_id: memberId });

  test("gives an owner a deactivated member's restricted files and no others, with a receipt", async () => {
    const [owner, leaver, colleague] = await team();
    await create(leaver, "diary", await create(leaver, "vault", null, RESTRICTED));
    await sharedFolder(leaver, "project", [colleague]);
    await create(leaver, "guest", await sharedFolder(colleague, "theirs", [leaver]));
    const old = await create(leaver, "old", null, RESTRICTED);
    await leaver.ok("artifact_archive", { artifact_id: old.id });
    await create(leaver, "open");
    await setStatus(owner, leaver, "inactive");

    const browser = await consoleOf(server, owner);
    const { text } = await browser.open("/files?show=left");
    expect(text).toContain(`${leaver.email} 4 Take over`);
    expect(text).not.toMatch(/vault|diary/);
    const done = await browser.act("/files", "takeOver", { member_id: leaver.memberId });
    expect(done.text).toMatch(/You took over 4 items.*diary/);

    expect(await titles(owner, { scope: "mine" })).toEqual(["diary", "project", "vault"]);
    expect(await titles(owner, { lifecycle_state: "archived" })).toEqual(["old"]);
    expect(await titles(owner)).toEqual(["diary", "open", "project", "vault"]);
    expect(await titles(colleague)).toEqual(["guest", "open", "project", "theirs"]);
    expect(await owner.all("receipt_list", { tool: "artifact_take_over" })).toMatchObject([
      { member_email: owner.email, door: "console", outcome: "ok" },
    ]);
    expect((await browser.open("/files?show=left")).text).not.toContain(leaver.email);
    expect(await takeOver(owner, leaver)).toMatchObject({ count: 0 });
    await setStatus(owner, leaver, "active");
    expect(await titles(leaver)).toEqual(["guest", "open", "theirs"]);
  });

  test("includes what others own and only that member still saw", async () => {
    const [owner, leaver, colleague] = await team();
    const vault = await create(leaver, "vault", null, RESTRICTED);
    await share(leaver, vault, { add: [colleague.email] });
    for (const person of [leaver, colleague]) await setStatus(owner, person, "inactive");
    expect(await takeOver(owner, colleague)).toMatchObject({ count: 1 });
    expect(await titles(owner, { scope: "mine" })).toEqual(["vault"]);
  });

  test("is for an owner in the console, and only from a deactivated member of that workspace", async () => {
    const [owner, member] = await team();
    const admin = await owner.member({ role: "admin" });
    await create(member, "vault", null, RESTRICTED);
    await expect(takeOver(owner, member)).rejects.toMatchObject({ code: "STATE_CONFLICT" });
    await setStatus(owner, member, "inactive");
    await expect(takeOver(owner, member, admin)).rejects.toMatchObject({ code: "FORBIDDEN" });
    await expect(takeOver(await server.workspace(), member)).rejects.toMatchObject({ code: "NOT_FOUND" });
    await refusal(owner.call("artifact_take_over", { member_id: member.memberId }), "NOT_FOUND");
    expect((await (await consoleOf(server, owner, admin.email)).open("/files")).text).not.toContain("Left");
    expect([await titles(owner), await titles(admin)]).toEqual([[], []]);
  });
});
