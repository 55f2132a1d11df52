import { describe, expect, test } from "vitest";
import { lacksChromium, useChromium } from "../../../support/chromium.ts";
import { consoleOf } from "../../../support/console.ts";
import { formOn, submit } from "../../../support/forms.ts";
import { startMcpServer } from "../../../support/mcp-server.ts";
import { useServer } from "../../../support/server.ts";

const server = useServer();

async function signedIn() {
  const workspace = await server.workspace();
  return { workspace, browser: await consoleOf(server, workspace) };
}

async function memberOf(workspace, email) {
  const { members } = await workspace.admin("workspace_member_list", {});
  return members.find((member) => member.email === email);
}

describe("a member's form", () => {
  test.each([
    [{ status: "inactive" }, "status"],
    [{ role: "viewer" }, "role"],
    [{ denied_modules: ["finance"] }, "denied modules"],
  ])("does not undo %j", async (change, field) => {
    const { workspace, browser } = await signedIn();
    const { email, memberId } = await workspace.member();
    const page = await browser.open(`/members/${memberId}`);
    const { member } = await workspace.admin("workspace_member_set", { email, ...change });

    const modules = formOn(page).fields.modules.filter((module) => module !== "crm");
    const refused = await submit(browser, page, { modules });
    expect([refused.status, refused.text]).toEqual([
      409,
      expect.stringContaining(`changed the ${field} of ${email}`),
    ]);
    expect(await memberOf(workspace, email)).toEqual(member);

    await submit(browser, refused);
    const denied_modules = ["crm", ...member.denied_modules];
    expect(await memberOf(workspace, email)).toMatchObject({ ...change, denied_modules });
  });

  test("is no conflict with itself when it is sent twice", async () => {
    const { workspace, browser } = await signedIn();
    const page = await browser.open(`/members/${(await workspace.member()).memberId}`);
    for (const _ of [1, 2]) expect((await submit(browser, page, { role: "viewer" })).text).toContain("Saved");
  });

  test("of two that are sent at once, saves one", async () => {
    const { workspace, browser } = await signedIn();
    const page = await browser.open(`/members/${(await workspace.member()).memberId}`);
    const answers = await Promise.all(
      [{ role: "viewer" }, { status: "inactive" }].map((typed) => submit(browser, page, typed)),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test.each(["{", "[]", '{"role":7}'])("with %s for what it showed, is refused", async (_shown) => {
    const { workspace, browser } = await signedIn();
    const page = await browser.open(`/members/${(await workspace.member()).memberId}`);
    expect((await submit(browser, page, { _shown })).status).toBe(400);
  });
});

test("an endpoint's forms neither move it back nor take over a URL that they did not show", async () => {
  const { workspace, browser } = await signedIn();
  const { email } = await workspace.member({ role: "admin" });
  const admin = await consoleOf(server, workspace, email);
  await admin.act("/webhooks", "create", { url: "http://127.0.0.1:9/old", events: "invoice.paid" });
  await workspace.admin("workspace_member_set", { email, status: "inactive" });
  const [{ id }] = await workspace.all("admin_webhooks_list");
  const page = await browser.open(`/webhooks/${id}`);
  const url = "http://127.0.0.1:9/new";
  await workspace.admin("webhook_update", { id, url });

  expect((await submit(browser, page, {}, "take_over")).status).toBe(409);
  const refused = await submit(browser, page, { events: "note.created" }, "update");
  expect(refused.status).toBe(409);
  expect(await workspace.all("admin_webhooks_list")).toMatchObject([{ url, events: ["invoice.paid"] }]);
  await submit(browser, refused, {}, "update");
  expect(await workspace.all("admin_webhooks_list")).toMatchObject([{ url, events: ["note.created"] }]);
});

test("a connector's forms neither move it back nor replace a mark that they did not show", async () => {
  const { workspace, browser } = await signedIn();
  const { url } = await startMcpServer({ tools: { send: () => "ok" } });
  const page = await browser.act("/connectors", "create", { slug: "desk", url });
  const [{ id }] = await workspace.all("mcp_tool_list");

  await submit(browser, page, { [`mark ${id}`]: "preview" }, "mark");
  const refused = await submit(browser, page, { [`mark ${id}`]: "run" }, "mark");
  expect([refused.status, refused.text]).toEqual([
    409,
    expect.stringContaining("Saved as: Only show the call"),
  ]);
  expect(await workspace.all("mcp_tool_list")).toMatchObject([{ mark: "preview" }]);
  await submit(browser, refused, {}, "mark");
  expect(await workspace.all("mcp_tool_list")).toMatchObject([{ mark: "run" }]);

  await submit(browser, page, { url: `${url}?moved` }, "update");
  expect((await submit(browser, page, { secret: "a-new-secret" }, "update")).status).toBe(409);
  expect(await workspace.rows("connectors_servers")).toMatchObject([{ url: `${url}?moved`, secret: null }]);
});

test("a file's details, saved again after a conflict, keep the other person's change", async () => {
  const { workspace, browser } = await signedIn();
  const { id, updated_at } = (await workspace.ok("artifact_create", { kind: "folder", title: "Old" }))
    .artifact;
  const old = await browser.open(`/files/${id}/manage`);
  await workspace.ok("artifact_metadata_update", {
    artifact_id: id,
    expected_updated_at: updated_at,
    title: "New",
  });

  const refused = await submit(browser, old, { category: "tax" }, "describe");
  expect(refused.status).toBe(409);
  await submit(browser, refused, {}, "describe");
  expect(await workspace.all("artifact_list")).toMatchObject([{ title: "New", category: "tax" }]);
});

describe("a file's sharing forms", () => {
  const create = async (caller, input) =>
    (await caller.ok("artifact_create", { kind: "folder", title: "Pay", ...input })).artifact.id;
  const accessTo = async (caller, artifact_id) =>
    (await caller.ok("artifact_access_get", { artifact_id })).access;

  test("do not open it to everyone because a reader has moved it out of its folder", async () => {
    const { workspace, browser } = await signedIn();
    const reader = await workspace.member();
    const parent_folder_id = await create(workspace, { inheritance_mode: "restricted" });
    const artifact_id = await create(workspace, { inheritance_mode: "restricted", parent_folder_id });
    await workspace.ok("artifact_share", { artifact_id, add: [reader.email] });
    const old = await browser.open(`/files/${artifact_id}/manage`);
    await reader.ok("artifact_move", { artifact_id, destination_folder_id: null });

    const refused = await submit(browser, old, {}, "inherit");
    expect([refused.status, refused.text]).toEqual([409, expect.stringContaining("to the whole workspace")]);
    expect((await accessTo(workspace, artifact_id)).visibility_label).toBe("shared");
    for (const _ of [1, 2]) expect((await submit(browser, refused, {}, "inherit")).status).toBe(200);
    expect((await accessTo(workspace, artifact_id)).visibility_label).toBe("workspace");
  });

  test("do not shut everyone out by adding a reader to one that was opened meanwhile", async () => {
    const { workspace, browser } = await signedIn();
    const { email } = await workspace.member();
    const artifact_id = await create(workspace, { inheritance_mode: "restricted" });
    const old = await browser.open(`/files/${artifact_id}/manage`);
    await workspace.ok("artifact_share", { artifact_id, inheritance_mode: "inherit" });

    expect((await submit(browser, old, { add: email }, "share")).status).toBe(409);
    expect((await accessTo(workspace, artifact_id)).visibility_label).toBe("workspace");
  });
});

describe.skipIf(lacksChromium)("in Chromium", () => {
  const newPage = useChromium();

  test("a member who was deactivated meanwhile stays so, through two presses of Save", async () => {
    const workspace = await server.workspace();
    const { email, memberId } = await workspace.member();
    const { page } = await newPage(server, { signedInAs: workspace.email, javaScriptEnabled: false });
    await page.goto(`${server.url}/app/${workspace.org}/members/${memberId}`);
    await workspace.admin("workspace_member_set", { email, status: "inactive" });

    await page.locator("select[name=role]").selectOption("viewer");
    await page.getByRole("button", { name: "Save" }).click();
    expect(await page.getByRole("alert").innerText()).toContain(`Someone changed the status of ${email}`);
    expect(await memberOf(workspace, email)).toMatchObject({ role: "member", status: "inactive" });

    await page.getByRole("button", { name: "Save" }).click();
    await page.getByText(`Saved ${email}.`).waitFor();
    expect(await memberOf(workspace, email)).toMatchObject({ role: "viewer", status: "inactive" });
  });
});
