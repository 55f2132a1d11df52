import { describe, expect, test } from "vitest";
import { verifyWebhook } from "../../../generated/client.ts";
import { proveAddress } from "../../../runtime/doors/sign-in/prove-address.ts";
import { consoleOf } from "../../support/console.ts";
import { catalog } from "../../support/projects.ts";
import { startReceiver, withStatus } from "../../support/receiver.ts";
import { useServer } from "../../support/server.ts";
import { newEndpoint, payInvoice, viewsOf } from "./support.ts";

const secretOn = ({ text }) => /whsec_\S+/.exec(text)?.[0];

describe("with a worker", () => {
  const server = useServer({ work: true });

  async function register(workspace, email, receiver, events = ["invoice.paid"]) {
    const browser = await consoleOf(server, workspace, email);
    const made = await browser.act("/webhooks", "create", { url: receiver.url, events });
    const [path, id] = /\/webhooks\/([\w-]{36})/.exec(made.html);
    return { browser, id, path, secret: secretOn(made), ...viewsOf(workspace, id) };
  }

  test("an owner registers, tests, redelivers, rotates, changes, disables, enables and deletes", async () => {
    const workspace = await server.workspace();
    const receiver = await startReceiver(withStatus(500, "<script>alert(1)</script>"));
    const { browser, path, secret, reaches, shown } = await register(workspace, undefined, receiver);
    expect((await browser.open("/webhooks")).text).toContain(receiver.url);

    await browser.act(path, "test");
    const { id } = await reaches("failed");
    expect((await verifyWebhook({ ...receiver.requests[0], secret })).event).toBe("webhook.test");
    const page = await browser.open(path);
    expect(page.text).toContain("The endpoint answered 500. <script>alert(1)</script>");
    expect([page.html.includes("<script>"), secretOn(page)]).toEqual([false, undefined]);

    const rotated = secretOn(await browser.act(path, "rotate", { at_once: "yes" }));
    receiver.answer = withStatus(200);
    await browser.act(path, "update", { url: `${receiver.url}/2`, events: ["note.created"] });
    await browser.act(path, "redeliver", { delivery_id: id });
    await reaches("delivered", 2);
    expect((await verifyWebhook({ ...receiver.requests[1], secret: rotated })).id).toBe(id);
    await expect(verifyWebhook({ ...receiver.requests[1], secret })).rejects.toThrow("No signature");
    expect([receiver.requests[1].path, (await shown()).events]).toEqual(["/hook/2", ["note.created"]]);

    expect((await browser.act(path, "disable")).text).toContain(`disabled by ${workspace.email}`);
    expect((await browser.act(path, "test")).status).toBe(409);
    expect((await browser.act(path, "enable")).text).toContain("Send a test event");
    expect((await browser.act(path, "delete")).text).toContain("There are no endpoints yet.");
    expect((await browser.open(path)).status).toBe(404);
  });

  test("Redeliver on the Failed tab keeps its delivery in sight, and says that it failed again", async () => {
    const workspace = await server.workspace();
    const { browser, path, reaches } = await register(
      workspace,
      undefined,
      await startReceiver(withStatus(500)),
    );
    await payInvoice(workspace);
    const { id } = await reaches("retrying");
    await server.sql("update webhooks_deliveries set status = 'failed' where id = $1", id);
    const { url } = await browser.act(`${path}?status=failed`, "redeliver", { delivery_id: id });
    await reaches("retrying", 2);
    expect((await browser.open(url)).text).toMatch(
      /It failed again\. The endpoint answered 500\. It will be tried again at .*Invoice paid retrying/,
    );
    expect((await browser.act(path, "update", { url: "ftp://x", events: "invoice.paid" })).text).toContain(
      "The address must be a whole URL",
    );
  });

  test("a refused form says why, and keeps what was typed", async () => {
    const [browser, { url }] = [await consoleOf(server, await server.workspace()), await startReceiver()];
    const { status, text, html } = await browser.act("/webhooks", "create", { url, events: "invoice.payd" });
    expect([status, html.includes(`value="${url}"`)]).toEqual([400, true]);
    expect(text).toContain("Did you mean invoice.paid?");
  });

  test("neither a plain member nor another workspace reaches an endpoint", async () => {
    const workspace = await server.workspace();
    const path = `/webhooks/${(await newEndpoint(workspace)).id}`;
    const member = await consoleOf(server, workspace, (await workspace.member()).email);
    const stranger = await consoleOf(server, await server.workspace());
    expect([(await member.act(path, "rotate")).status, (await stranger.act(path, "rotate")).status]).toEqual([
      403, 404,
    ]);
  });

  test("an admin who is denied finance cannot subscribe to its events, redirect them or read them", async () => {
    const workspace = await server.workspace();
    const endpoint = await newEndpoint(workspace);
    await payInvoice(workspace, "HIDDEN-7");
    const { id: delivery_id } = await endpoint.reaches("delivered");
    const { email } = await workspace.member({ role: "admin", denied_modules: ["finance"] });
    const own = await register(workspace, email, endpoint, ["note.created"]);
    const [path, url, before] = [
      `/webhooks/${endpoint.id}`,
      `${endpoint.url}/mine`,
      await workspace.rows("webhooks_endpoints"),
    ];

    for (const [at, action, fields] of [
      ["/webhooks", "create", { url, events: "invoice.paid" }],
      [own.path, "update", { url, events: "invoice.paid" }],
      [path, "update", { url, events: "note.created" }],
      [path, "redeliver", { delivery_id }],
      ...["rotate", "take_over", "test", "disable", "enable", "delete"].map((action) => [path, action]),
    ]) {
      expect((await own.browser.act(at, action, fields)).status, action).toBe(403);
    }
    expect(await workspace.rows("webhooks_endpoints")).toEqual(before);
    expect((await own.browser.open(path)).text).not.toContain("HIDDEN-7");
    expect((await (await consoleOf(server, workspace)).open(path)).text).toContain("HIDDEN-7");
  });

  test("a retry does not follow an endpoint to the URL of a member who is denied its event", async () => {
    const workspace = await server.workspace();
    const endpoint = await newEndpoint(workspace, withStatus(500));
    const { email } = await workspace.member({ role: "admin", denied_modules: ["finance"] });
    const browser = await consoleOf(server, workspace, email);
    await payInvoice(workspace);
    await endpoint.reaches("retrying");
    await workspace.admin("webhook_update", { id: endpoint.id, events: ["note.created"] });
    await browser.act(`/webhooks/${endpoint.id}`, "update", {
      url: `${endpoint.url}/mine`,
      events: "note.created",
    });
    await server.hurry(workspace, "webhooks.retry");
    await endpoint.reaches("failed");
    expect(endpoint.requests).toHaveLength(1);
  });

  test.each([
    { denied_modules: ["finance"] },
    { denied_modules: ["webhooks"] },
    { role: "viewer" },
    { role: "member" },
    { status: "inactive" },
    "proven their address after an invitation",
  ])(
    "events stop once the member who registered the endpoint has %j, until another takes over",
    async (change) => {
      const [workspace, receiver] = [await server.workspace(), await startReceiver()];
      const { email } = await workspace.member({ role: "admin" });
      const { path, reaches, shown } = await register(workspace, email, receiver);
      if (typeof change === "string") {
        await server.sql(
          "insert into svc_accounts (email, only_workspace_id) values ($1, $2)",
          email,
          workspace.id,
        );
        await proveAddress(server.services.database, email);
      } else await workspace.admin("workspace_member_set", { email, ...change });
      await payInvoice(workspace);
      const { id, stopped_reason } = await reaches("failed", 0);
      expect(stopped_reason).toContain("no access");
      expect([receiver.requests, (await shown()).withheld_events]).toEqual([[], ["invoice.paid"]]);

      const owner = await consoleOf(server, workspace);
      await owner.act(path, "take_over");
      await owner.act(path, "redeliver", { delivery_id: id });
      await reaches("delivered");
    },
  );
});

describe("where only owners may read a resource", () => {
  const tools = new Map(catalog.tools);
  for (const name of ["trip_get", "trip_list"]) tools.set(name, { ...tools.get(name), roles: ["owner"] });
  const server = useServer({ catalog: { ...catalog, tools } });

  test("an admin cannot subscribe to its events, and is sent none that they chose as an owner", async () => {
    const [workspace, receiver] = [await server.workspace(), await startReceiver()];
    const { email } = await workspace.member({ role: "owner" });
    const browser = await consoleOf(server, workspace, email);
    const endpoint = { url: receiver.url, events: ["trip.created"] };
    const [, id] = /\/webhooks\/([\w-]{36})/.exec((await browser.act("/webhooks", "create", endpoint)).html);
    await workspace.admin("workspace_member_set", { email, role: "admin" });

    const { text } = await browser.open("/webhooks");
    expect([text.includes("client.updated"), text.includes("trip.updated")]).toEqual([true, false]);
    expect((await browser.act("/webhooks", "create", endpoint)).text).toContain("a role that may read");
    expect((await viewsOf(workspace, id).shown()).withheld_events).toEqual(["trip.created"]);
  });
});

describe("where private URLs are forbidden", () => {
  const server = useServer({ allowPrivateUrls: false });

  test("registering one is refused at once, with the setting's name", async () => {
    const workspace = await server.workspace();
    await expect(newEndpoint(workspace)).rejects.toMatchObject({
      code: "INVALID_FIELD",
      message: expect.stringContaining("SVC_ALLOW_PRIVATE_URLS"),
    });
    expect((await workspace.ok("admin_webhooks_list")).webhooks).toEqual([]);
  });
});
