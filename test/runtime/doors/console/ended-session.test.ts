import { expect, onTestFinished, test } from "vitest";
import { consoleOf, plainBrowser } from "../../../support/console.ts";
import { formOn, submit } from "../../../support/forms.ts";
import { peopleOf } from "../../../support/people.ts";
import { send, startServer, useServer } from "../../../support/server.ts";
import { startSmtp } from "../../../support/smtp.ts";

const server = useServer();
const { byLink, signOut } = peopleOf(server);
const DOCUMENT = "Zeile <b>ü</b> & 日本語\n".repeat(5000);
const keptFor = (email) => server.sql("select * from svc_kept_forms where email = $1", email);

/** An owner has a page open, and their session ends. */
async function leftOpen(path, node = server) {
  const workspace = await node.workspace();
  const browser = await consoleOf(node, workspace);
  const page = await browser.open(path);
  await signOut(workspace.email);
  return { workspace, browser, page };
}

test("a long text comes back through a mailed link in another browser, and is saved only when asked", async () => {
  const smtp = await startSmtp();
  const node = await startServer({ smtp: smtp.settings });
  onTestFinished(() => Promise.all([node.close(), smtp.close()]));
  const { workspace, browser, page } = await leftOpen("/files/new", node);
  const { email } = workspace;
  const signIn = await submit(browser, page, { title: "Terms", text: DOCUMENT });
  expect(signIn.text).toContain("what you typed will be there");
  expect(JSON.stringify(await keptFor(email))).not.toContain("Zeile");

  await submit(browser, await browser.open(signIn.url.replace("/sign-in?", "/sign-in/recover?")), { email });
  await expect.poll(() => smtp.mailTo(email), { timeout: 20_000 }).toHaveLength(1);
  const phone = plainBrowser(node.url);
  const back = await submit(phone, await phone.open(/http\S+/.exec(smtp.mailTo(email)[0].text)[0]));
  expect(formOn(back).fields.text === DOCUMENT).toBe(true);
  expect(await workspace.all("artifact_list")).toEqual([]);
  for (const _ of [1, 2]) await submit(phone, await phone.open(back.url), { text: "Short" });
  expect(await workspace.all("artifact_list")).toMatchObject([{ title: "Terms" }]);
});

test("the operator's link leads back to it once, for its author alone, and without its password", async () => {
  const { workspace, browser, page } = await leftOpen("/connectors");
  const signIn = await submit(browser, page, { slug: "typed_slug", secret: "hunter2" });
  const next = new URL(signIn.url).searchParams.get("next");
  const other = await consoleOf(server, workspace, (await workspace.member({ role: "owner" })).email);
  expect((await other.open(next)).html).not.toContain("typed_slug");

  const author = await byLink(workspace.email);
  expect(formOn(author.page).fields).toMatchObject({ slug: "typed_slug", secret: "" });
  const [{ id, content }] = await keptFor(workspace.email);
  expect(server.services.secrets.decrypt("kept form", content, id)).not.toContain("hunter2");
  expect((await author.open(next.replace("/connectors", "/members"))).text).not.toContain("signed out");
  expect((await byLink(workspace.email)).page.url).toBe(`${server.url}/app/${workspace.org}`);
  await server.sql("update svc_kept_forms set expires_at = now() where id = $1", id);
  expect((await author.open(next)).html).not.toContain("typed_slug");
});

test("an upload keeps its other fields, and not its file", async () => {
  const { workspace, browser, page } = await leftOpen("/files");
  const { action, fields } = formOn(page, "upload");
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  body.set("file", new File(["x".repeat(300_000)], "big.txt"));
  body.set("access", "restricted");
  await browser.open(action, { method: "POST", body });
  expect(formOn((await byLink(workspace.email)).page, "upload").fields.access).toEqual(["restricted"]);
  expect((await keptFor(workspace.email))[0].content.length).toBeLessThan(1000);
});

test("after signing in again in another tab, the old tab's form is shown again and not acted on", async () => {
  const { workspace, page } = await leftOpen("/tools/crm_create_client");
  const again = await consoleOf(server, workspace);
  const shown = await submit(again, page, { name: "Oak" });
  expect([shown.status, await workspace.all("crm_list_clients")]).toEqual([403, []]);
  await submit(again, shown);
  expect(await workspace.all("crm_list_clients")).toMatchObject([{ name: "Oak" }]);

  const other = await consoleOf(server, workspace, (await workspace.member()).email);
  expect((await submit(other, page, { name: "Birch" })).html).not.toContain("Birch");
});

test("nothing is kept of a form from another site or without a token of ours, and only ten of a person's", async () => {
  const { workspace, browser, page } = await leftOpen("/files/new");
  const { action, fields } = formOn(page);
  for (const [typed, headers] of [
    [{}, { "sec-fetch-site": "cross-site" }],
    [{ _csrf: "" }],
    [{ _csrf: `${fields._csrf}x`, text: "x".repeat(20_000) }],
  ])
    expect((await browser.post(action, { ...fields, ...typed }, headers)).text).toMatch(/^svc Sign in Email/);
  expect(await keptFor(workspace.email)).toEqual([]);
  for (let count = 0; count < 12; count++) await submit(browser, page);
  expect(await keptFor(workspace.email)).toHaveLength(10);
});

test("a device's page comes back with its choices", async () => {
  const body = new URLSearchParams({ client_id: "test" });
  const device = await send(`${server.url}/oauth/device_authorization`, { method: "POST", body });
  const { workspace, browser, page } = await leftOpen(device.body.verification_uri_complete);
  await submit(browser, page, { decision: "approve", scopes: "crm.deals.read", hourly_cap: "7" });
  const { fields } = formOn((await byLink(workspace.email)).page);
  expect(fields).toMatchObject({ scopes: ["crm.deals.read"], hourly_cap: "7" });
});

test("a form of a workspace that its author has left does not lead their sign-in astray", async () => {
  const { workspace, browser, page } = await leftOpen("/clients/new");
  await submit(browser, page, { name: "Typed" });
  const { email } = workspace;
  const other = await server.workspace();
  await other.admin("workspace_member_set", { email, role: "member" });
  await workspace.member({ role: "owner" });
  await workspace.admin("workspace_member_set", { email, status: "inactive" });
  const landed = (await byLink(email)).page;
  expect([landed.status, landed.url]).toEqual([200, expect.stringContaining(other.org)]);
});
