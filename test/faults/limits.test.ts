import { once } from "node:events";
import { afterEach, beforeEach, expect, test } from "vitest";
import { MOST_CONNECTIONS, MOST_REQUESTS } from "../../runtime/doors/http/capacity.ts";
import { presign } from "../handlers/artifacts/uploads/steps.ts";
import { peopleOf } from "../support/people.ts";
import { outputOf } from "../support/programs.ts";
import { eventually, useCluster } from "./support/cluster.ts";
import { headOf, rawClient, statusOf } from "./support/raw-client.ts";

const MIB = 2 ** 20;
const HEAP_MIB = 512;
/** The heap's cap does not count buffers. */
const RESIDENT_MIB = 1024;
const CREATE = "crm_create_client";

let [database, node, workspace] = [];
let peak = 0;

async function sample() {
  const kib = await outputOf("ps", ["-o", "rss=", "-p", String(node.process.child.pid)]);
  peak = Math.max(peak, kib / 1024);
}

useCluster(async (cluster) => {
  database = await cluster.newDatabase({ NODE_OPTIONS: `--max-old-space-size=${HEAP_MIB}` });
  node = await database.startNode();
  workspace = await (await database.operatorOf(node)).workspace();
  const sampler = setInterval(() => sample().catch(() => {}), 200);
  cluster.atEnd(() => clearInterval(sampler));
});

beforeEach(() => {
  peak = 0;
});

afterEach(async ({ task }) => {
  const { child, stderr } = node.process;
  const hasDied = child.exitCode !== null || child.signalCode !== null;
  if (hasDied) await node.start();
  expect(hasDied, stderr.slice(-3000)).toBe(false);
  // As large as a body may be, so it fails if the flood has kept any room.
  const whole = JSON.stringify({ name: "Afterwards" }).padEnd(4 * MIB);
  await eventually(async () => (await workspace.call(CREATE, whole)).status).toBe(200);
  await sample();
  console.log(`${task.name}: ${Math.round(peak)} MiB resident`);
  expect(peak).toBeGreaterThan(0);
  expect(peak).toBeLessThan(RESIDENT_MIB);
});

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

async function statusesOf(clients) {
  await eventually(() => clients.filter((client) => !statusOf(client) && !client.isClosed).length).toBe(0);
  return new Set(clients.map(statusOf));
}

function flood(count, body, tool = CREATE) {
  const bytes = Buffer.from(body);
  return many(count, () => rawClient(node, headOf(tool, workspace, bytes.length), bytes));
}

test("a body or headers past their size are refused before they end", async () => {
  const declared = many(100, () => rawClient(node, headOf(CREATE, workspace, 4 * MIB + 1)));
  const headers = many(100, () =>
    rawClient(node, headOf(CREATE, workspace, 2, { note: "a".repeat(20_000) })),
  );
  const head = headOf(CREATE, workspace, 0).replace("content-length: 0", "transfer-encoding: chunked");
  const endless = many(10, () => rawClient(node, head, "7fffffff\r\n", Buffer.alloc(5 * MIB, " ")));
  expect(await statusesOf([...declared, ...headers, ...endless])).toEqual(new Set([413]));
});

const detailed = (member, count) => `{"name":"Large","details":{"a":[${Array(count).fill(member)}]}}`;

test.each([
  ["a million objects", () => detailed("{}", 1_390_000), 413],
  ["two million levels", () => detailed("[".repeat(2_000_000) + "]".repeat(2_000_000), 1), 413],
  ["500,000 large exponents", () => detailed("1e-300", 500_000), 413],
  ["300,000 stray fields", () => `{${many(300_000, (index) => `"f${index}":0`)}}`, 400],
])("bodies of %s, 6 at once, are refused", async (_, body, status) => {
  const statuses = await statusesOf(flood(6, body()));
  statuses.delete(503);
  expect(statuses).toEqual(new Set([status]));
});

test.each([
  [60, "249,000 objects", () => detailed("{}", 249_000)],
  [1000, "5,000 objects", () => detailed("{}", 5000)],
  [20, "two million numbers", () => detailed("0", 2_000_000)],
])("%i valid bodies of %s wait their turn, or get a 503", async (count, _, body) => {
  const statuses = await statusesOf(flood(count, body()));
  statuses.delete(503);
  expect(statuses).toEqual(new Set([200]));
});

test("300 reads of a record of 4 MiB wait their turn, or get a 503", async () => {
  const { client } = await workspace.ok(CREATE, detailed(`"${"a".repeat(4_000_000)}"`, 1));
  const statuses = await statusesOf(flood(300, JSON.stringify({ clientId: client.id }), "crm_get_client"));
  statuses.delete(503);
  expect(statuses).toEqual(new Set([200]));
  expect((await workspace.call("crm_get_client", { clientId: client.id })).status).toBe(200);
});

test("clients that ask for the reference 1,000 times each and read nothing hold little memory", async () => {
  const requests = "GET /v1/openapi.json HTTP/1.1\r\nhost: 127.0.0.1\r\n\r\n".repeat(1000);
  const clients = many(10, () => rawClient(node, requests));
  await Promise.all(clients.map(({ socket }) => once(socket, "data").then(() => socket.pause())));
  await eventually(async () => (await workspace.call("whoami")).status).toBe(200);
  await sample();
});

test("of 800 MiB of bodies that never end, only 64 MiB are kept", async () => {
  const bytes = Buffer.alloc(4 * MIB - 1, " ");
  const clients = many(200, () => rawClient(node, headOf(CREATE, workspace, 4 * MIB), bytes));
  await eventually(() => clients.filter((client) => statusOf(client) === 503).length).toBeGreaterThanOrEqual(
    200 - 16,
  );
  expect((await workspace.call("whoami")).status).toBe(200);
  for (const { socket } of clients) socket.destroy();
});

test("past the most running requests, a call is refused while the health check passes", async () => {
  const clients = await database.pool.begin(async (sql) => {
    await sql`lock table crm_clients`;
    const sent = flood(3 * MOST_REQUESTS, '{"name":"Blocked"}');
    await eventually(() => sent.some(({ heard }) => heard.includes("at its capacity"))).toBe(true);
    expect((await fetch(`${node.url}/v1/health`)).status).toBe(200);
    expect(await statusesOf(sent)).toEqual(new Set([503]));
    return sent;
  });
  expect(await database.sql("select from crm_clients where name = 'Blocked'")).toEqual([]);
  for (const { socket } of clients) socket.destroy();
});

test("past the most connections, a new one is closed unanswered", async () => {
  const ask = () => rawClient(node, "GET /v1/health HTTP/1.1\r\nhost: 127.0.0.1\r\n\r\n");
  const clients = [];
  while (clients.length <= MOST_CONNECTIONS) {
    const next = many(250, ask);
    await Promise.all(
      next.map(({ socket, closed }) => Promise.race([once(socket, "data").catch(() => {}), closed])),
    );
    clients.push(...next);
  }
  const served = clients.filter((client) => statusOf(client) === 200).length;
  for (const { socket } of clients) socket.destroy();
  // The earlier tests' own client keeps a few.
  expect(served).toBeGreaterThan(MOST_CONNECTIONS - 20);
  expect(served).toBeLessThanOrEqual(MOST_CONNECTIONS);
});

test("a flood of sign-ins is refused rather than queued", async () => {
  const { byPassword } = peopleOf(node);
  const browsers = await Promise.all(many(300, (index) => byPassword(`person-${index}@example.com`)));
  expect([...new Set(browsers.map(({ page }) => page.status))].sort()).toEqual([403, 503]);
});

test("uploads are streamed, and refused past their size", async () => {
  const tooLarge = { filename: "a.txt", content_type: "text/plain", size_bytes: 100 * MIB + 1 };
  expect((await workspace.call("artifact_upload_presign", tooLarge)).status).toBe(413);
  const mebibyte = Buffer.alloc(MIB, "a");
  async function* content() {
    for (let count = 0; count <= 100; count++) yield mebibyte;
  }
  const puts = many(10, async () => (await (await presign(workspace, 100 * MIB)).put(content())).status);
  expect(await Promise.all(puts)).toEqual(Array(10).fill(413));
});
