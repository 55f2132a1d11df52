import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import * as oauth from "openid-client";
import { createClient } from "svc/client";
import { createService } from "svc/service";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { MOST_REQUESTS } from "../../../runtime/doors/http/capacity.ts";
import { askServer } from "../../../runtime/doors/operator/socket.ts";
import { plainBrowser } from "../../support/console.ts";
import { embeddedSettings } from "../../support/database.ts";
import { offeredOn } from "../../support/device.ts";
import { PACKAGE_ROOT, scratchFolder, writeFiles } from "../../support/folders.ts";
import { mcpClient } from "../../support/mcp-client.ts";
import { holdFirstRun } from "../../support/probe.ts";
import { svcJson } from "../../support/processes.ts";
import { callerFor, send } from "../../support/server.ts";
import { upload } from "../../support/uploads.ts";

const OWNER = "owner@example.com";
const env = { ...embeddedSettings(), SVC_RATE_LIMIT: "0" };
const logs = [];
let service, server, host, url, org, owner;

const viaHono = (mount) => {
  const app = new Hono();
  mount(app);
  return getRequestListener(app.fetch, { overrideGlobalObjects: false });
};
const HOSTS = {
  "Hono's mount, which strips the path": () => viaHono((app) => app.mount("/my/svc", service.fetch)),
  "a Hono route, with only the Request": () =>
    viaHono((app) => app.all("/*", (c) => service.fetch(c.req.raw))),
  "node:http": () => service.listener,
  "a router that strips the path, as Express does": () => (request, response) =>
    service.listener(Object.assign(request, { url: request.url.slice("/my/svc".length) }), response),
};

const admin = (request) => askServer(env.SVC_DATA_DIR, request);
const direct = (path, init, connection) => service.fetch(new Request(url + path, init), connection);
const callDirectly = (tool, body = "{}") =>
  direct(`/v1/tools/${tool}`, {
    method: "POST",
    headers: { authorization: `Bearer ${owner.token}` },
    body,
    duplex: "half",
  });
const refusalOf = async (answer) => `${(await answer).status} ${(await (await answer).json()).error.code}`;

beforeAll(async () => {
  server = createServer((request, response) => host(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  url = `http://127.0.0.1:${server.address().port}/my/svc`;
  const log = { write: (line) => logs.push(line) };
  service = createService({ root: join(PACKAGE_ROOT, "test/fixture/handlers"), publicUrl: url, env, log });
  expect(await refusalOf(direct("/v1/health"))).toBe("503 UNAVAILABLE");
  expect(await (await direct("/ready")).json()).toEqual({ status: "starting" });
  await Promise.all([service.start(), service.start()]);
  ({ org } = await admin({ target: "new", tool: "workspace_create", input: { name: "Ours", owner: OWNER } }));
  const input = { email: OWNER, scopes: "all" };
  owner = callerFor(url, (await admin({ target: { org }, tool: "workspace_key_create", input })).token);
});

afterAll(async () => {
  await service.stop();
  server.close().closeAllConnections();
});

/** Signs in by a link, as far as the workspace's home page. */
async function signIn() {
  const browser = plainBrowser(`${url}/app/${org}`);
  const link = await admin({ person: OWNER, action: "sign-in-link" });
  const offer = await browser.open(link.url);
  const home = await browser.post(new URL(/action="([^"]+)"/.exec(offer.html)[1], url).href, {});
  expect([home.status, home.url]).toEqual([200, `${url}/app/${org}`]);
  return browser;
}

const linksOn = ({ html }) =>
  [...html.matchAll(/ (?:href|action|src)="(\/[^"]*)"/g)].map(([, link]) => link.replaceAll("&amp;", "&"));
const leavingThePath = (page) => linksOn(page).filter((link) => !/^\/my\/svc\/(?:app|files)\b/.test(link));

describe.each(Object.keys(HOSTS))("mounted in %s", (name) => {
  beforeAll(() => {
    host = HOSTS[name]();
  });

  test("tools answer the client, an ID token and MCP", async () => {
    const client = createClient({ url, token: owner.token });
    expect(JSON.stringify(await client.whoami())).toContain(OWNER);
    const { id_token } = await admin({ person: OWNER, action: "id-token" });
    const firstParty = await send(`${url}/v1/crm/create_client`, {
      method: "POST",
      headers: { authorization: `Bearer ${id_token}`, "x-svc-org-id": org },
      body: JSON.stringify({ name: "x".repeat(100) }),
    });
    expect(firstParty.data.client.name).toHaveLength(100);
    const mcp = await mcpClient(`${url}/mcp`, owner.token);
    expect((await mcp.callTool({ name: "whoami", arguments: {} })).structuredContent.status).toBe("ok");

    const tooLarge = await owner.call("whoami", `"${"x".repeat(5 * 2 ** 20)}"`);
    expect([tooLarge.status, tooLarge.error.code]).toEqual([413, "PAYLOAD_TOO_LARGE"]);
    expect((await send(`${url}/v1/nothing`)).error.message).toContain('GET "/v1/nothing"');
  });

  test("the routes without a credential name the path", async () => {
    expect((await send(`${url}/ready`)).body).toEqual({ status: "ready" });
    expect((await send(`${url}/v1/health`)).body).toEqual({ status: "ok" });
    expect((await send(`${url}/v1/openapi.json`)).body.servers).toEqual([{ url: "/my/svc" }]);
    const { body } = await send(`${url}/.well-known/oauth-authorization-server`);
    expect(body).toMatchObject({ issuer: url, token_endpoint: `${url}/oauth/token` });
    const docs = await fetch(`${url}/docs/`);
    const script = new URL(/type="module" src="([^"]+)"/.exec(await docs.text())[1], docs.url);
    expect([docs.url, (await fetch(script)).status]).toEqual([`${url}/docs`, 200]);
  });

  test("a file goes up and comes down, whole or in part", async () => {
    const text = randomBytes(200_000).toString("hex");
    const { artifact_id } = await upload(owner, async () => {}, "a b.txt", text);
    const { file } = await owner.ok("artifact_download", { artifact_id });
    expect(file.url.startsWith(`${url}/files/`)).toBe(true);
    expect((await (await fetch(file.url)).text()) === text).toBe(true);
    const part = await fetch(file.url, { headers: { range: "bytes=2-4" } });
    expect([part.status, await part.text()]).toEqual([206, text.slice(2, 5)]);
  });

  test("the console takes a form and a file, and comes back to a page after signing in", async () => {
    const stranger = await plainBrowser(url).open(`${url}/app/${org}/keys`);
    expect(stranger.url).toBe(`${url}/app/sign-in?next=${encodeURIComponent(`/app/${org}/keys`)}`);
    expect(leavingThePath(stranger)).toEqual([]);

    const browser = await signIn();
    expect([...browser.cookies.keys()]).toEqual(["svc_browser.my.svc", "svc_session.my.svc"]);
    const saved = await browser.act("/tools/crm_create_client", "call", { name: "/app/not-a-link" });
    expect(saved.text).toContain(" /app/not-a-link ");
    const body = new FormData();
    body.set("_csrf", await browser.csrf());
    body.set("_action", "upload");
    body.set("file", new File(["x".repeat(200_000)], "posted.txt"));
    const waiting = await browser.open("/files", { method: "POST", body });
    await expect
      .poll(async () => (await browser.open(waiting.url)).text, { timeout: 60_000 })
      .toContain("File name posted.txt Size 195 KB");

    const out = await browser.post(`${url}/app/sign-out`, { _csrf: await browser.csrf() });
    expect([out.url, out.text]).toEqual([`${url}/app/sign-in`, expect.stringContaining("signed out")]);
    expect(out.headers.get("set-cookie")).toContain("Path=/my/svc;");
  });
});

describe("under a path", () => {
  beforeAll(() => {
    host = service.listener;
  });

  test("no link on any kind of console page leaves it, or leads nowhere", async () => {
    const { approval } = await owner.ok("brief_propose_edit", {
      space: "ops",
      edits: [{ section: "always", replacementMarkdown: "Be brief." }],
    });
    expect(approval.url).toBe(`${url}/app/${org}/approvals/${approval.id}`);
    const { brief } = await owner.ok("brief_get", { space: "ops" });
    const browser = await signIn();
    const kindOf = (link) => link.replace(/\?.*|(?<=\/tools\/).*|[0-9a-f-]{36}/g, "");
    const toVisit = new Map(
      ["/app", "/app/device", "/app/sign-in", `/app/${org}/nothing`].map((path) => [path, `/my/svc${path}`]),
    ).set("brief", brief.editor_path);
    const failed = [];
    for (const link of toVisit.values()) {
      const page = await browser.open(new URL(link, url).href);
      if (page.status !== 200) failed.push(link);
      expect(leavingThePath(page), link).toEqual([]);
      for (const next of linksOn(page)) if (!toVisit.has(kindOf(next))) toVisit.set(kindOf(next), next);
    }
    expect(toVisit.size).toBeGreaterThan(25);
    // Signing out takes only a POST.
    expect(failed).toEqual([`/my/svc/app/${org}/nothing`, "/my/svc/app/sign-out"]);
  });

  test("the stylesheet has the modules' styles after the shell's", async () => {
    expect(await (await fetch(`${url}/app/console.css`)).text()).toMatch(/\.sidebar \{.*\.approve \{/s);
  });

  test("an independent OAuth client finds the metadata, and signs a device in", async () => {
    const options = { algorithm: "oauth2", execute: [oauth.allowInsecureRequests] };
    const config = await oauth.discovery(new URL(url), "test", undefined, oauth.None(), options);
    const started = await oauth.initiateDeviceAuthorization(config, {});
    const browser = await signIn();
    const consent = await browser.open(started.verification_uri_complete);
    const fields = { _csrf: await browser.csrf(), user_code: started.user_code, org };
    const approved = await browser.post(`${url}/app/device`, {
      ...fields,
      decision: "approve",
      scopes: offeredOn(consent),
    });
    expect([consent, approved].flatMap(leavingThePath)).toEqual([]);
    const { access_token } = await oauth.pollDeviceAuthorizationGrant(config, { ...started, interval: 0.01 });
    expect((await callerFor(url, access_token).call("whoami")).status).toBe(200);
  });

  test("the command line administers the service, and moves a file through it", async () => {
    const cwd = writeFiles(scratchFolder(), { "a.txt": "There and back" });
    const { workspaces } = await svcJson(["admin", "workspace", "list"], { cwd, env });
    expect(workspaces).toMatchObject([{ org }]);
    const caller = { cwd, env: { SVC_URL: url, SVC_TOKEN: owner.token } };
    const { artifact_id } = await svcJson(["upload", "a.txt"], caller);
    await svcJson(["download", artifact_id, "-o", "b.txt"], caller);
    expect(readFileSync(join(cwd, "b.txt"), "utf8")).toBe("There and back");
  });
});

describe("with nothing but a Request", () => {
  const endless = () => new ReadableStream({ pull: (body) => body.enqueue(Buffer.alloc(65_536, " ")) });

  test("a body that never ends, or that breaks off, is refused", async () => {
    expect(await refusalOf(callDirectly("whoami", endless()))).toBe("413 PAYLOAD_TOO_LARGE");
    const broken = new ReadableStream({ pull: (body) => body.error(new Error("Gone")) });
    expect(await refusalOf(callDirectly("whoami", broken))).toBe("400 INVALID_JSON");
    const input = { filename: "a.txt", content_type: "text/plain", size_bytes: 100_000 };
    const { upload_url } = await owner.ok("artifact_upload_presign", input);
    const put = new Request(upload_url, { method: "PUT", body: endless(), duplex: "half" });
    expect(await refusalOf(service.fetch(put))).toBe("413 PAYLOAD_TOO_LARGE");
  });

  test("a body that the host has read is not taken for an empty one", async () => {
    const headers = { authorization: `Bearer ${owner.token}` };
    const request = new Request(`${url}/v1/tools/crm_list_clients`, { method: "POST", headers, body: "{}" });
    await request.text();
    host = (request, response) => json(request).then(() => service.listener(request, response));
    const errors = [(await (await service.fetch(request)).json()).error];
    errors.push((await owner.call("crm_list_clients", { limit: 1 })).error);
    host = service.listener;
    const error = { code: "INTERNAL", message: expect.stringContaining("before any body parser") };
    expect(errors).toEqual([error, error]);
  });

  test("past the limit on running requests, only the probes are answered", async () => {
    const answers = Array.from({ length: MOST_REQUESTS + 1 }, () => direct("/v1/scopes"));
    answers.push(direct("/v1/health"), direct("/ready", { method: "HEAD" }));
    const last = (await Promise.all(answers)).slice(-4);
    expect(last.map(({ status }) => status)).toEqual([200, 503, 200, 200]);
    expect([last[3].body, (await direct("/v1/scopes")).status]).toEqual([null, 200]);
  });

  test("without the client's address, a forwarded one does not get round the limit on sign-ins", async () => {
    const start = async (forwardedFor, connection) => {
      const init = { method: "POST", headers: { "x-forwarded-for": forwardedFor }, body: "client_id=test" };
      return (await direct("/oauth/device_authorization", init, connection)).status;
    };
    for (let n = 0; n < 100; n++) await start(`192.0.2.${n}`);
    expect(await start("192.0.2.200")).toBe(429);
    expect(await start("", { clientAddress: "192.0.2.1" })).toBe(200);
    expect(await start("", { incoming: { socket: { remoteAddress: "192.0.2.2" } } })).toBe(200);
  });
});

test("wrong options are refused at once", () => {
  const create = (options) => () => createService({ env, publicUrl: url, ...options });
  expect(create({ publicUrl: undefined })).toThrow("Give publicUrl");
  expect(create({ publicUrl: "http://localhost/app" })).toThrow("none of the service's own");
  expect(create({ root: scratchFolder() })).toThrow("no catalog/api.yaml");
  expect(create({ root: join(PACKAGE_ROOT, "missing") })).toThrow("no catalog/api.yaml");
  expect(create({ role: "api" })).toThrow("Set DATABASE_URL");
  expect(create({ role: "every" })).toThrow("role must be one of");
});

test("stop lets a running request finish and frees the data folder, which a failed start does too", async () => {
  const { note } = await owner.ok("lab_create_note", { title: "a" });
  const hold = holdFirstRun("prepare");
  const running = callDirectly("lab_shout_note", JSON.stringify({ note_id: note.id }));
  await hold.reached;
  const stopped = Promise.all([service.stop(), service.stop()]);
  await vi.waitFor(async () => expect(await refusalOf(direct("/v1/health"))).toBe("503 UNAVAILABLE"));
  hold.release();
  expect((await running).status).toBe(200);
  await stopped;
  expect(await admin("workspaces")).toBeUndefined();

  const busyPort = { ...env, SVC_METRICS_PORT: new URL(url).port, SVC_LOG_LEVEL: "silent" };
  const failing = createService({ root: join(PACKAGE_ROOT, "test/fixture"), publicUrl: url, env: busyPort });
  await expect(failing.start()).rejects.toThrow("Cannot serve metrics");
  await service.start();
  expect((await callDirectly("whoami")).status).toBe(200);
  expect(logs.filter((line) => line.includes('"level":"error"'))).toEqual([]);
});
