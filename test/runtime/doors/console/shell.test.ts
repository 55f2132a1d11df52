import { expect, test } from "vitest";
import { consoleOf, plainBrowser } from "../../../support/console.ts";
import { linksOn } from "../../../support/forms.ts";
import { useServer } from "../../../support/server.ts";

const server = useServer();
const PAGES = ["", "/clients", "/deals", "/invoices", "/keys", "/receipts", "/tools"];

test.each([
  [{ role: "owner" }, []],
  [{ role: "admin" }, []],
  [{ role: "member" }, ["/receipts"]],
  [{ role: "viewer" }, ["/invoices", "/receipts"]],
  [{ role: "admin", denied_modules: ["crm"] }, ["/clients", "/deals"]],
  [{ role: "admin", denied_modules: ["finance", "workspace"] }, ["/invoices", "/receipts"]],
])("%j is kept from %j, and every link from home works", async (member, closed) => {
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace, (await workspace.member(member)).email);
  const links = new Set(linksOn(await browser.open("")).filter((href) => href.includes(workspace.org)));
  for (const path of PAGES) {
    const seen = [(await browser.open(path)).status, links.has(`/app/${workspace.org}${path}`)];
    expect(seen, path).toEqual(closed.includes(path) ? [403, false] : [200, true]);
  }
  for (const href of links) expect((await browser.open(href)).status, href).toBe(200);
});

test("a form is refused without its session's token, or from another site", async () => {
  const workspace = await server.workspace();
  const [browser, other] = [await consoleOf(server, workspace), await consoleOf(server, workspace)];
  const post = async (_csrf, headers) =>
    (await browser.post("/tools/crm_create_client", { _csrf, _action: "call", name: "A" }, headers)).status;
  const token = await browser.csrf();

  expect(await post("")).toBe(403);
  expect(await post(await other.csrf())).toBe(403);
  expect(await post(token, { origin: "https://example.com" })).toBe(403);
  expect(await post(token, { "sec-fetch-site": "same-site" })).toBe(403);
  expect(await workspace.all("crm_list_clients")).toEqual([]);
  expect(await post(token)).toBe(200);
});

test("pages allow no script, framing or caching, and are for the workspace's members", async () => {
  const [workspace, other] = [await server.workspace(), await server.workspace()];
  const browser = await consoleOf(server, workspace);
  for (const path of ["", "/no-such-page"]) {
    const { headers } = await browser.open(path);
    expect(headers.get("content-security-policy")).toMatch(
      /^default-src 'none'; style-src 'self';.*frame-ancestors 'none'/,
    );
    expect(headers.get("content-security-policy")).not.toMatch(/script-src|unsafe/);
    expect([headers.get("cache-control"), headers.get("x-content-type-options")]).toEqual([
      "no-store",
      "nosniff",
    ]);
  }
  expect((await browser.open(`/app/${other.org}/clients`)).status).toBe(404);
  expect((await plainBrowser(`${server.url}/app/${workspace.org}`).open("/clients")).url).toContain(
    "/app/sign-in?next=",
  );
});

test("users' text stays text", async () => {
  const name = `"'></textarea></select><img src=x>&amp;`;
  const workspace = await server.workspace();
  const key = await workspace.key({ name });
  const { client } = await key.ok("crm_create_client", { name, details: { [name]: name } });
  await key.ok("crm_create_deal", { name, clientId: client.id });
  await key.ok("work_item_create", { title: name });
  await key.ok("finance_create_invoice", {
    invoice_number: name,
    customer_name: name,
    currency: "EUR",
    total_cents: 1,
  });
  const browser = await consoleOf(server, workspace);
  const typed = encodeURIComponent(name);

  for (const path of [
    ...PAGES.slice(0, -1),
    "/tools/crm_list_clients?_run=1",
    `/tools/crm_create_client?name=${typed}&details=${typed}&_back=${typed}`,
  ]) {
    const { html, text } = await browser.open(path);
    expect(text, path).toContain(name);
    expect(html, path).not.toContain("<img");
  }
});

test.each(["/", "/approvals/"])("the path %s leads to its page", async (path) => {
  const workspace = await server.workspace();
  const { status, url } = await (await consoleOf(server, workspace)).open(path);
  expect([status, url]).toEqual([200, `${server.url}/app/${workspace.org}${path.slice(0, -1)}`]);
});
