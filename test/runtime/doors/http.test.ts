import { connect } from "node:net";
import { describe, expect, test } from "vitest";
import { listen } from "../../../runtime/doors/http/server.ts";
import { holdFirstRun } from "../../support/probe.ts";
import { apiTools } from "../../support/projects.ts";
import { send, startServer, useServer } from "../../support/server.ts";

const server = useServer();

async function sendRaw(bytes) {
  const socket = connect(new URL(server.url).port, "127.0.0.1");
  socket.write(bytes);
  return (await socket.toArray()).join("");
}

describe("without a credential", () => {
  test("/v1/health", async () => {
    const { status, text, headers } = await send(`${server.url}/v1/health`);
    expect([status, text, headers.get("x-svc-api-version")]).toEqual([200, '{"status":"ok"}', "2026-08-12"]);
  });

  test("/v1/scopes has every project's scopes, with their tools and roles", async () => {
    const { scopes } = (await send(`${server.url}/v1/scopes`)).body;
    expect(scopes).toContainEqual({
      scope: "lab.notes.propose",
      description: "Propose to mail a note.",
      tools: ["lab_propose_note_mail"],
      roles: ["owner", "admin", "member"],
    });
    const scoped = apiTools.filter(({ scope }) => scope !== null);
    expect(scopes.flatMap(({ tools }) => tools).sort()).toEqual(scoped.map(({ name }) => name).sort());
  });

  test("/v1/openapi.json has one operation for each tool of every project", async () => {
    const { openapi, info, paths, webhooks } = (await send(`${server.url}/v1/openapi.json`)).body;
    expect([openapi, info.version]).toEqual(["3.1.0", "2026-08-12"]);
    const { "/v1/{module}/{action}": firstParty, ...ownPaths } = paths;
    expect(firstParty.post.security).toEqual([{ idToken: [] }]);
    const operations = Object.values(ownPaths)
      .flatMap(Object.values)
      .filter(({ security }) => security.length > 0);
    const facts = operations.map((o) => [o.operationId, o["x-svc-scope"], o["x-svc-risk"], o["x-svc-roles"]]);
    expect(facts.sort()).toEqual(
      apiTools.map(({ name, scope, risk, roles }) => [name, scope, risk, roles]).sort(),
    );
    const undos = Object.fromEntries(operations.map((o) => [o.operationId, o["x-svc-undo"]]));
    for (const { name, effect } of apiTools) expect(undos[name] === undefined, name).toBe(effect === "read");
    expect(undos).toMatchObject({
      van_create: "full",
      lab_create_note: "partial",
      lab_propose_note_mail: "none",
    });
    expect(Object.keys(webhooks)).toContain("note.created");
  });
});

test.each([
  ["GET", "/v1/tools/whoami"],
  ["PUT", "/v1/tools/whoami"],
  ["OPTIONS", "/v1/tools/whoami"],
  ["POST", "/v1/tools/whoami/"],
  ["POST", "/v1/tools/"],
  ["POST", "/v1/tools/WHOAMI"],
  ["POST", "/v1/tools/__proto__"],
  ["POST", "/v1/tools/constructor"],
  ["POST", "/v1/tools/%00%ff"],
  ["POST", "/v1/health"],
  ["HEAD", "/v1/health"],
  ["GET", "/v2/health"],
])("%s %s is 404, with both headers", async (method, path) => {
  const { token } = await server.workspace();
  const { status, error, headers } = await send(server.url + path, {
    method,
    headers: { authorization: `Bearer ${token}` },
  });
  expect([status, error?.code]).toEqual([404, method === "HEAD" ? undefined : "NOT_FOUND"]);
  expect([headers.has("x-svc-request-id"), headers.has("x-svc-api-version")]).toEqual([true, true]);
});

test("an answer is the machine envelope, with the call's receipt", async () => {
  const { body, text, headers } = await (await server.workspace()).call("crm_list_clients");
  const receipt = { tool: "crm_list_clients", risk: "R0", request_id: headers.get("x-svc-request-id") };
  expect(body).toEqual({
    status: "ok",
    data: {
      clients: [],
      next_cursor: null,
      receipt: { ...receipt, id: expect.any(String), at: expect.any(String) },
    },
    meta: {
      contract: "svc.machine-read.v1",
      tool: "crm_list_clients",
      truncated: false,
      original_chars: text.length,
    },
  });
});

test("a misspelt tool gets the nearest name", async () => {
  expect((await (await server.workspace()).call("crm_list_client")).error.message).toContain(
    "Did you mean crm_list_clients?",
  );
});

test.each([
  ["bytes that are no HTTP", "nonsense\r\n\r\n", 400],
  ["oversize headers", `GET /v1/health HTTP/1.1\r\nHost: a\r\nX-Big: ${"a".repeat(20_000)}\r\n\r\n`, 413],
  ["a bad Host", "GET /v1/health HTTP/1.1\r\nHost: a b\r\nConnection: close\r\n\r\n", 404],
  ["no Host", "GET /v1/health HTTP/1.1\r\nConnection: close\r\n\r\n", 200],
  ["an odd Expect", "GET /v1/health HTTP/1.1\r\nHost: a\r\nExpect: rain\r\nConnection: close\r\n\r\n", 200],
])("%s still gets JSON and both headers", async (_, request, status) => {
  const [head, body] = (await sendRaw(request)).split("\r\n\r\n");
  expect(head).toMatch(new RegExp(`^HTTP/1.1 ${status} [^]*x-svc-request-id: [^]*x-svc-api-version: `));
  expect(Object.keys(JSON.parse(body))).toEqual([status === 200 ? "status" : "error"]);
});

test("a request has one JSON log line, with its id and without a token wherever that was sent", async () => {
  const workspace = await server.workspace();
  const { token } = workspace;
  const { headers } = await workspace.call("whoami");
  await workspace.call(token, { [token]: token }, { idempotencyKey: token });
  await send(`${server.url}/${token}?token=${token}`);

  const lines = server.logs
    .map((line) => JSON.parse(line))
    .filter(({ request_id }) => request_id === headers.get("x-svc-request-id"));
  expect(lines).toMatchObject([
    { method: "POST", route: "/v1/tools/whoami", status: 200, org: workspace.org, key_id: workspace.keyId },
  ]);
  expect(server.logs.join()).not.toContain(token.slice(-64));
});

test("a caller that hangs up halfway through its body runs nothing", async () => {
  const workspace = await server.workspace();
  const socket = connect(new URL(server.url).port, "127.0.0.1");
  const head = `POST /v1/tools/crm_create_client HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer ${workspace.token}\r\nContent-Length: 99`;
  socket.write(`${head}\r\n\r\n{"name":"Half"}`, () => socket.destroy());
  await expect
    .poll(() => server.logs.some((line) => line.includes(workspace.keyId)), { timeout: 20_000 })
    .toBe(true);
  expect(await workspace.rows("crm_clients")).toEqual([]);
});

test("a request that comes before the server is ready waits for it", async () => {
  const http = await listen("127.0.0.1", 0);
  const early = send(`${http.url}/v1/health`);
  setTimeout(() => http.open(server.services), 100);
  expect((await early).status).toBe(200);
  await http.close();
});

test("closing lets a running request finish", async () => {
  const closing = await startServer();
  const workspace = await closing.workspace();
  const { note } = await workspace.ok("lab_create_note", { title: "a" });
  const hold = holdFirstRun("prepare");
  const running = workspace.call("lab_shout_note", { note_id: note.id });
  await hold.reached;
  const closed = closing.close();
  hold.release();
  expect((await running).status).toBe(200);
  await closed;
  await expect(workspace.call("whoami")).rejects.toThrow();
});
