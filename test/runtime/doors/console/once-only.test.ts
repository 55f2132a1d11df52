import { describe, expect, onTestFinished, test } from "vitest";
import { html } from "../../../../runtime/doors/console/html.ts";
import { ToolError } from "../../../../runtime/errors/tool-error.ts";
import { hashToken } from "../../../../runtime/identity/tokens.ts";
import { callInConsole, consoleOf, plainBrowser } from "../../../support/console.ts";
import { formOn, submit } from "../../../support/forms.ts";
import { newAddress, PASSWORD, peopleOf } from "../../../support/people.ts";
import { catalog } from "../../../support/projects.ts";
import { startServer, useServer } from "../../../support/server.ts";
import { startSmtp } from "../../../support/smtp.ts";

/** A page of a project's own, which does nothing about repeats. */
const numbering = {
  path: "/numbering",
  show: async (page) => ({
    title: "Numbering",
    body: page.form("number", html`<input name="twin" value="Twin">`),
  }),
  actions: {
    async number(page, form) {
      const { length } = (await page.call("crm_list_clients")).clients;
      for (const name of [form.optional("first") ?? String(length), form.text("twin"), form.text("twin")])
        await page.call("crm_create_client", { name });
      if (form.has("refuse")) throw new ToolError("INVALID_FIELD", "That came out wrong.");
      return { redirect: page.url("/numbering"), notice: `Made ${length}.` };
    },
  },
};

const server = useServer({
  catalog: { ...catalog, pages: [...catalog.pages, async () => ({ pages: [numbering] })] },
});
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

describe("an action with several calls", () => {
  const press = (browser, page, typed) => submit(browser, page, typed, "number");
  async function open() {
    const workspace = await server.workspace();
    const browser = await consoleOf(server, workspace);
    const names = async () => (await workspace.all("crm_list_clients")).map(({ name }) => name).sort();
    return { workspace, browser, names, page: await browser.open("/numbering") };
  }

  test("that reads before it writes runs once, and again from a fresh page", async () => {
    const { browser, page, names } = await open();
    const answers = await Promise.all(
      [1, 2, 3].map(() => press(plainBrowser(server.url, new Map(browser.cookies)), page)),
    );
    for (const { text } of answers) expect(text).toContain("Made 0.");
    expect(await names()).toEqual(["0", "Twin", "Twin"]);
    expect((await press(browser, answers[0])).text).toContain("Made 3.");
  });

  test("does only the rest when it is corrected after failing halfway", async () => {
    const { browser, page, names } = await open();
    const refused = await press(browser, page, { first: "Oak", twin: "" });
    expect([refused.status, await names()]).toEqual([400, ["Oak"]]);
    await press(browser, refused, { first: "Oak" });
    expect(await names()).toEqual(["Oak", "Twin", "Twin"]);
  });

  test("tries anew after it refused what a write had answered", async () => {
    const { browser, page, names } = await open();
    const typed = { first: "Oak", refuse: "yes" };
    const [refused] = [await press(browser, page, typed), await press(browser, page, typed)];
    expect(await names()).toHaveLength(3);
    await press(browser, refused, typed);
    expect(await names()).toHaveLength(6);
  });

  test("is taken over from a server that died, without repeating its writes", async () => {
    const { browser, page, names } = await open();
    await press(browser, page, { first: "Oak" });
    await server.sql(`update svc_sent_forms set outcome = null, successes = 0, holder = gen_random_uuid(),
      leased_until = now() + interval '200 milliseconds' where succeeded_at = (select max(succeeded_at) from svc_sent_forms)`);
    expect((await press(browser, page, { first: "Oak" })).text).toContain("Made 3.");
    expect(await names()).toEqual(["Oak", "Twin", "Twin"]);
  });
});

test("going back to an earlier choice takes effect", async () => {
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace);
  const page = await browser.open("/settings");
  for (const city of ["Berlin", "Paris", "Berlin"])
    expect((await submit(browser, page, { time_zone: `Europe/${city}` })).text).toContain(
      ` in ${city} (Europe)`,
    );
});

test("a stored page is not shown again to a member who has lost the right to it", async () => {
  const workspace = await server.workspace();
  const { email } = await workspace.member({ role: "admin" });
  const browser = await consoleOf(server, workspace, email);
  const page = await browser.open("/webhooks");
  await submit(browser, page, ENDPOINT);
  await workspace.admin("workspace_member_set", { email, role: "viewer" });
  expect(secretOn(await submit(browser, page, ENDPOINT))).toBeUndefined();
});

describe("outside a workspace", () => {
  const { browser, link, byLink, setPassword, whoIs } = peopleOf(server);

  /** Posts twice at once, to two nodes. Only the second answer's cookies reach the browser. */
  async function twice(person, page, typed) {
    const dropped = plainBrowser(otherNode.url, new Map(person.cookies));
    const [first, second] = await Promise.all([dropped, person].map((one) => submit(one, page, typed)));
    expect([first.status, first.text]).toEqual([200, second.text]);
    return second;
  }
  const sessionsOf = (email) => server.sql("select from svc_sessions where email = $1", email);

  test("a link signs in the browser that spent it, for a minute, and no other", async () => {
    const { email } = await server.workspace();
    const [person, bystander] = [browser(), browser()];
    const url = await link(email);
    const [page, ownPage] = [await person.open(url), await bystander.open(url)];
    const before = new Map(person.cookies);
    await twice(person, page);
    await submit(person, page);
    expect([await whoIs(person), (await sessionsOf(email)).length]).toEqual([email, 1]);
    expect(JSON.stringify(await server.sql("select * from svc_sent_forms"))).not.toContain(
      person.cookies.get("svc_session"),
    );

    const statusOf = async (one, form) => (await submit(one, form)).status;
    expect(await statusOf(bystander, ownPage)).toBe(404);
    expect(await statusOf(bystander, page)).toBe(404);
    expect(await statusOf(browser(), page)).toBe(404);
    await age("2 minutes");
    expect(await statusOf(plainBrowser(server.url, before), page)).toBe(404);
    expect((await submit(person, page)).text).toContain("You are signed in");
  });

  test("an invitation is accepted once, and its password is set once", async () => {
    const [workspace, email, person] = [await server.workspace(), newAddress(), browser()];
    const { url } = await callInConsole(server, workspace, workspace.email, "workspace_member_invite", {
      email,
    });
    const welcome = await twice(person, await person.open(url));
    expect((await twice(person, welcome, { password: PASSWORD })).text).toContain("Your password is saved.");
    expect(await sessionsOf(email)).toHaveLength(1);
  });

  test("a password signs in once, is changed once, and its form works again after signing out", async () => {
    const { email } = await server.workspace();
    await setPassword(await byLink(email));
    const person = browser();
    const signIn = await person.open("/app/sign-in");
    await twice(person, signIn, { email, password: PASSWORD });
    expect(await sessionsOf(email)).toHaveLength(2);
    await person.post("/app/sign-out", { _csrf: await person.csrf() });
    await submit(person, signIn, { email, password: PASSWORD });

    await server.sql(
      "update svc_sessions set created_at = now() - interval '1 hour' where email = $1",
      email,
    );
    const [account, typed] = [
      await person.open("/app/account"),
      { current: PASSWORD, password: `${PASSWORD}!` },
    ];
    await twice(person, account, typed);
    expect((await submit(person, account, typed)).text).toContain("Your password is saved.");
  });

  test("a wrong password is one attempt, and another guess from that page is a second", async () => {
    const [email, person] = [newAddress(), browser()];
    const page = await person.open("/app/sign-in");
    const guess = async (password) => (await submit(person, page, { email, password })).status;
    const attempts = () =>
      server.sql("select count from svc_attempts where key = $1", hashToken(`password ${email}`));
    expect(await Promise.all([guess("wrong"), guess("wrong")])).toEqual([403, 403]);
    expect(await attempts()).toEqual([{ count: 1 }]);
    expect([await guess("other"), await attempts()]).toEqual([403, [{ count: 2 }]]);
  });

  test("one link is mailed", async () => {
    const smtp = await startSmtp();
    const node = await startServer({ smtp: smtp.settings });
    onTestFinished(() => Promise.all([node.close(), smtp.close()]));
    const [{ email }, person] = [await server.workspace(), plainBrowser(node.url)];
    const page = await person.open("/app/sign-in/recover");
    // A fourth request would be over the limit.
    for (const _ of [1, 2, 3, 4])
      expect((await submit(person, page, { email })).text).toContain("on its way");
    await expect.poll(() => smtp.mailTo(email), { timeout: 20_000 }).toHaveLength(1);
    expect(await server.sql("select from svc_sign_in_links where email = $1", email)).toHaveLength(1);
  });
});
