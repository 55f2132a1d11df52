import { describe, expect, test } from "vitest";
import { lacksChromium, useChromium } from "../../../support/chromium.ts";
import { callInConsole, consoleOf, plainBrowser } from "../../../support/console.ts";
import { formOn, submit } from "../../../support/forms.ts";
import { useServer } from "../../../support/server.ts";

const server = useServer();
const otherNode = useServer();
const ENDPOINT = { url: "http://127.0.0.1:9/hook", events: ["invoice.paid"] };

const secretOn = ({ html }) => /class="secret"[^>]*>([^<]+)/.exec(html)?.[1];
const timesDone = async (workspace, tool) =>
  (await workspace.rows("svc_receipts")).filter((row) => row.tool === tool && row.outcome === "ok").length;
const age = (interval) =>
  server.sql("update svc_sent_forms set succeeded_at = succeeded_at - $1::interval", interval);

/** Each form that shows a secret: its tool, its action, what is typed, and how to come to its page. */
const FORMS = {
  "Create key": [
    "workspace_key_create",
    "create",
    { name: "Script", scopes: "crm.clients.read" },
    () => "/keys",
  ],
  "Add endpoint": ["webhook_create", "create", ENDPOINT, () => "/webhooks"],
  Rotate: [
    "webhook_rotate_secret",
    "rotate",
    {},
    async (workspace) => `/webhooks/${(await workspace.admin("webhook_create", ENDPOINT)).id}`,
  ],
  Invite: ["workspace_member_invite", "invite", { email: "invited@example.com" }, () => "/members"],
  "Make a new link": [
    "workspace_member_invite",
    "renew",
    {},
    async (workspace) => {
      const invitee = { email: "invited@example.com" };
      const { member } = await callInConsole(
        server,
        workspace,
        workspace.email,
        "workspace_member_invite",
        invitee,
      );
      return `/members/${member.id}`;
    },
  ],
};

test.each(Object.entries(FORMS))("%s happens once, on any node and days later", async (_, form) => {
  const [tool, action, typed, pathIn] = form;
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace);
  const elsewhere = plainBrowser(`${otherNode.url}/app/${workspace.org}`, browser.cookies);
  const page = await browser.open(await pathIn(workspace));
  const before = await timesDone(workspace, tool);

  const answers = await Promise.all(
    [browser, elsewhere, browser, elsewhere].map((one) => submit(one, page, typed, action)),
  );
  const [secret, ...others] = new Set(answers.map(secretOn));
  expect([secret, others]).toEqual([expect.any(String), []]);
  const stored = JSON.stringify([
    await workspace.rows("svc_idempotency_keys"),
    await server.sql("select * from svc_sent_forms"),
    server.logs,
    otherNode.logs,
  ]);
  for (const hidden of [secret.slice(-20), formOn(page, action).fields._key])
    expect(stored).not.toContain(hidden);

  for (const interval of ["2 minutes", "13 days"]) {
    await age(interval);
    const late = await submit(elsewhere, page, typed, action);
    expect([late.text, secretOn(late)]).toEqual([expect.stringContaining("sent before"), undefined]);
  }
  expect(await timesDone(workspace, tool)).toBe(before + 1);
});

test("the page that says a form was sent before can send it anew", async () => {
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace);
  const page = await browser.open("/webhooks");
  await submit(browser, page, ENDPOINT);
  await age("2 minutes");
  expect(secretOn(await submit(browser, await submit(browser, page, ENDPOINT), ENDPOINT))).toMatch(/^whsec_/);
  expect(await timesDone(workspace, "webhook_create")).toBe(2);
});

test("a test event is sent once", async () => {
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace);
  const page = await browser.open(`/webhooks/${(await workspace.admin("webhook_create", ENDPOINT)).id}`);
  for (const _ of [1, 2]) await submit(browser, page, {}, "test");
  expect(await workspace.rows("webhooks_deliveries")).toHaveLength(1);
});

test.each([
  ["sign", async (member) => `/files/${(await member.upload("lease.txt", "Rent")).artifact_id}/manage`],
  [
    "publish",
    async (member) => `/views/${(await member.ok("artifact_create_view", { prompt: "Deals" })).view.id}`,
  ],
  ["save", () => "/brief"],
])("the form to %s files one card", async (action, pathFor) => {
  const workspace = await server.workspace();
  const admin = await workspace.member({ role: "admin" });
  const browser = await consoleOf(server, workspace, admin.email);
  const page = await browser.open(await pathFor(admin));
  const send = async () => (await submit(browser, page, { always: "Be brief." }, action)).url;
  expect([await send(), await send()]).toEqual(Array(2).fill(expect.stringContaining("/approvals/")));
  expect(await workspace.rows("svc_cards")).toHaveLength(1);
});

function upload(browser, page, content) {
  const { action, fields } = formOn(page, "upload");
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  body.set("file", new File([content], "clients.csv"));
  return browser.open(action, { method: "POST", body });
}

test.each(["/files", "/imports"])(
  "%s takes a file once, and another of that name and size too",
  async (path) => {
    const workspace = await server.workspace();
    const browser = await consoleOf(server, workspace);
    const page = await browser.open(path);
    for (const content of ["Alder", "Alder", "Birch"])
      expect((await upload(browser, page, content)).status).toBe(200);
    await server.runJobs(workspace, "artifacts.scan_upload");
    expect(await workspace.all("artifact_list")).toHaveLength(2);
  },
);

test("an import starts once, from its preview and from its dry run", async () => {
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace);
  const { artifact_id, upload_session_id } = await workspace.upload("clients.csv", "name\nAlder\n");
  const preview = await browser.open(`/imports/new/${upload_session_id}?kind=clients`);
  for (const _ of [1, 2]) await submit(browser, preview, { start: "dry" });
  const [dryRun, ...others] = await workspace.all("import_list");
  expect([dryRun, others]).toMatchObject([{ artifact_id, dry_run: true }, []]);

  await server.runJobs(workspace, "imports.clients");
  const report = await browser.open(`/imports/${dryRun.id}`);
  for (const _ of [1, 2]) await submit(browser, report);
  expect(await workspace.all("import_list")).toHaveLength(2);
});

test("a tool's form writes once days later too, and its answer is not stored in clear", async () => {
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace);
  const page = await browser.open("/tools/crm_create_client?name=Alder");
  const first = await submit(browser, page);
  await age("13 days");
  expect((await submit(browser, page)).text).toBe(first.text);
  expect(await workspace.all("crm_list_clients")).toMatchObject([{ name: "Alder" }]);
  expect(JSON.stringify(await workspace.rows("svc_idempotency_keys"))).not.toContain("Alder");
});

describe.skipIf(lacksChromium)("in Chromium", () => {
  const newPage = useChromium();

  test("a double click and a reload of Create key leave one key, and show its token", async () => {
    const workspace = await server.workspace();
    const { page } = await newPage(server, { signedInAs: workspace.email });
    await page.goto(`${server.url}/app/${workspace.org}/keys`);
    await page.locator("input[name=name]").fill("Script");
    await page.getByLabel("crm.clients.read").check();

    // The server does the first click's work, but its answer is dropped, as it is when a second click overtakes it.
    let posts = 0;
    await page.route("**/keys", async (route) => {
      if (route.request().method() !== "POST" || ++posts > 1) return route.continue();
      await route.fetch();
      await route.fulfill({ status: 204 });
    });
    const create = page.getByRole("button", { name: "Create key" });
    await Promise.all([page.waitForResponse("**/keys"), create.click({ noWaitAfter: true })]);
    await create.click();
    const token = await page.locator(".secret").textContent();

    await page.reload();
    expect([posts, await page.locator(".secret").textContent()]).toEqual([3, token]);
    await age("2 minutes");
    await page.reload();
    expect(await page.locator("main").innerText()).toContain("sent before");
    const { keys } = await workspace.admin("workspace_key_list", {});
    expect(keys.filter(({ name }) => name === "Script")).toHaveLength(1);
    const whoami = { method: "POST", headers: { authorization: `Bearer ${token}` } };
    expect((await fetch(`${server.url}/v1/tools/whoami`, whoami)).status).toBe(200);
  });

  test("a reload after Add endpoint or Rotate does neither again", async () => {
    const workspace = await server.workspace();
    const { page } = await newPage(server, { signedInAs: workspace.email, javaScriptEnabled: false });
    await page.goto(`${server.url}/app/${workspace.org}/webhooks`);
    await page.getByLabel("invoice.paid").check();
    await page.locator("input[name=url]").fill(ENDPOINT.url);
    for (const [name, tool] of [
      ["Add endpoint", "webhook_create"],
      ["Rotate the secret", "webhook_rotate_secret"],
    ]) {
      await page.getByRole("button", { name }).click();
      const secret = await page.locator(".secret").textContent();
      await page.reload();
      expect([await page.locator(".secret").textContent(), await timesDone(workspace, tool)]).toEqual([
        secret,
        1,
      ]);
      await page.getByRole("link", { name: "Go to the endpoint" }).click();
    }
  });
});
