import { expect, test } from "vitest";
import { callInConsole, consoleOf } from "../../support/console.ts";
import { formOn } from "../../support/forms.ts";
import { callerFor, useServer } from "../../support/server.ts";

const server = useServer();

const callAs = (workspace, { email }, tool, input = {}) =>
  callInConsole(server, workspace, email, tool, input).catch(({ code }) => code);

test("a minted token is shown once and stored nowhere", async () => {
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace);
  const minted = await browser.act("/keys", "create", { name: "CI", days: "7", scopes: "crm.clients.read" });
  const [, token] = /class="secret"[^>]*>([^<]+)/.exec(minted.html);
  const newest = async () => (await workspace.admin("workspace_key_list", {})).keys.at(-1);
  expect(await newest()).toMatchObject({ name: "CI", scopes: ["crm.clients.read"], last_used_at: null });
  expect(Math.round((Date.parse((await newest()).expires_at) - Date.now()) / 3_600_000)).toBe(7 * 24);

  const key = callerFor(server.url, token);
  await key.ok("whoami");
  const { receipt } = await key.ok("crm_list_clients");
  await workspace.ok("whoami");
  expect((await newest()).last_used_at).toBe(receipt.at);
  expect((await browser.open("/keys")).html).not.toContain(token);
  expect(await workspace.rows("svc_idempotency_keys")).toEqual([]);
});

test("a member mints only for themselves, and only what their role may hold", async () => {
  const workspace = await server.workspace();
  const member = await workspace.member({ denied_modules: ["finance"] });
  expect(
    await callAs(workspace, workspace, "workspace_key_create", { email: member.email, scopes: "all" }),
  ).toBe("FORBIDDEN");

  const browser = await consoleOf(server, workspace, member.email);
  const { text } = await browser.open("/keys");
  expect(text.slice(text.indexOf("New key"))).toContain("crm.clients.read");
  expect(text.slice(text.indexOf("New key"))).not.toMatch(/workspace\.receipts\.read|finance\./);
  const refused = await browser.act("/keys", "create", {
    name: "Mine",
    days: "7",
    scopes: ["crm.clients.read", "workspace.receipts.read"],
  });
  expect(refused.status).toBe(403);
  expect(formOn({ html: `<main${refused.html.split("New key")[1]}` }).fields).toMatchObject({
    name: "Mine",
    days: "7",
    scopes: ["crm.clients.read"],
  });
  expect(await workspace.rows("svc_api_keys")).toHaveLength(2);
});

test("who sees and revokes whose keys", async () => {
  const owner = await server.workspace();
  const [admin, member, viewer] = [
    await owner.member({ role: "admin" }),
    await owner.member(),
    await owner.member({ role: "viewer" }),
  ];
  const seen = async (who) => (await callAs(owner, who, "workspace_key_list")).keys.map(({ id }) => id);
  const all = [owner, admin, member, viewer].map(({ keyId }) => keyId);
  expect([await seen(owner), await seen(admin), await seen(member), await seen(viewer)]).toEqual([
    all,
    all,
    [member.keyId],
    [viewer.keyId],
  ]);

  for (const [who, whose, refusal] of [
    [member, viewer, "NOT_FOUND"],
    [admin, owner, "FORBIDDEN"],
    [member, member],
    [admin, viewer],
    [owner, admin],
  ]) {
    const answer = await callAs(owner, who, "workspace_key_revoke", { id: whose.keyId });
    expect([answer.id ?? answer, (await whose.call("whoami")).status]).toEqual(
      refusal ? [refusal, 200] : [whose.keyId, 401],
    );
  }
});

test.each([
  ["starter", true],
  ["pro", false],
])("on the %s plan, a warning is %s", async (plan, isWarned) => {
  const browser = await consoleOf(server, await server.workspace(plan));
  expect((await browser.open("/keys")).text.includes("Keys do not work")).toBe(isWarned);
});

test("a viewer mints and revokes read-only keys of their own, and no other", async () => {
  const workspace = await server.workspace();
  const viewer = await workspace.member({ role: "viewer" });
  const mint = (input) =>
    callAs(workspace, viewer, "workspace_key_create", {
      email: viewer.email,
      scopes: ["crm.clients.read"],
      ...input,
    });
  const revoke = (id) => callAs(workspace, viewer, "workspace_key_revoke", { id });
  const { id } = await mint();
  expect([await mint({ scopes: ["crm.clients.write"] }), await mint({ email: workspace.email })]).toEqual([
    "FORBIDDEN",
    "FORBIDDEN",
  ]);
  expect([(await revoke(id)).id, await revoke(workspace.keyId)]).toEqual([id, "NOT_FOUND"]);
});

test("an admin who is denied the workspace module still sees and revokes their own keys, and only those", async () => {
  const workspace = await server.workspace();
  const [admin, member] = [
    await workspace.member({ role: "admin", denied_modules: ["workspace"] }),
    await workspace.member(),
  ];
  const revoke = (id) => callAs(workspace, admin, "workspace_key_revoke", { id });
  expect((await (await consoleOf(server, workspace, admin.email)).open("/keys")).status).toBe(200);
  expect((await callAs(workspace, admin, "workspace_key_list")).keys).toMatchObject([{ id: admin.keyId }]);
  expect([await revoke(member.keyId), (await revoke(admin.keyId)).id]).toEqual(["NOT_FOUND", admin.keyId]);
});

test("a deactivated member's key is not shown as active, until they are active again", async () => {
  const workspace = await server.workspace();
  const member = await workspace.member();
  const { id } = (await member.ok("whoami")).key;
  const owner = await consoleOf(server, workspace);
  const seen = [];
  for (const status of ["inactive", "active"]) {
    await workspace.admin("workspace_member_set", { email: member.email, status });
    const badge = /class="badge \w+">([^<]+)/.exec((await owner.open(`/keys?id=${id}`)).html)[1];
    seen.push([badge, (await member.call("whoami")).status === 200]);
  }
  expect(seen).toEqual([
    ["member deactivated", false],
    ["active", true],
  ]);
});

test("revoking says beforehand and afterwards how many cards it withdraws", async () => {
  const workspace = await server.workspace();
  const key = await workspace.key({ write_mode: "card" });
  for (const name of ["Alder", "Birch"]) await key.ok("crm_create_client", { name });
  const { id } = (await key.ok("whoami")).key;
  const owner = await consoleOf(server, workspace);
  expect((await owner.open(`/keys?id=${id}`)).text).toContain("withdraws its 2 waiting cards");
  expect((await owner.act("/keys", "revoke", { id })).text).toContain("That withdrew 2 waiting cards.");
  expect(await workspace.all("approval_list", { state: "withdrawn" })).toHaveLength(2);
});
