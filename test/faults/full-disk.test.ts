import { randomBytes, randomUUID } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, expect, inject, onTestFinished, test } from "vitest";
import { Blobs } from "../../runtime/blobs/blobs.ts";
import { query } from "../../runtime/storage/driver.ts";
import { openEmbedded } from "../../runtime/storage/embedded.ts";
import { consoleOf } from "../support/console.ts";
import { sqlOver } from "../support/database.ts";
import { PACKAGE_ROOT, scratchFolder } from "../support/folders.ts";
import { errorOf, mcpClient } from "../support/mcp-client.ts";
import { migrate } from "../support/migrate.ts";
import { start, svc } from "../support/processes.ts";
import { journals } from "../support/projects.ts";
import { callerFor, send, startServer } from "../support/server.ts";
import { download, upload } from "../support/uploads.ts";
import { MIB, smallDisk } from "./support/small-disk.ts";

const FULL = {
  status: 503,
  error: { code: "UNAVAILABLE", message: expect.stringContaining("disk is full") },
};
const SOON = { timeout: 30_000, interval: 100 };
const readiness = async (url) => {
  const { status, body } = await send(`${url}/ready`);
  return `${status} ${body.status}`;
};

/** A data folder with no reserve, like one from a release that kept none. */
let template;
beforeAll(async () => {
  template = scratchFolder();
  await (await openEmbedded(template, false)).close();
});

async function dataOnSmallDisk() {
  const disk = await smallDisk(220);
  const dataDir = join(disk.folder, "data");
  cpSync(template, dataDir, { recursive: true });
  return { disk, dataDir };
}

/** A server in this process, whose database a test can also reach directly. */
async function serverOnSmallDisk(options) {
  const { disk, dataDir } = await dataOnSmallDisk();
  const driver = await openEmbedded(dataDir);
  const on = { database: await migrate(driver, journals), sql: sqlOver(driver) };
  const server = await startServer({ on, dataDir, ...options });
  onTestFinished(() => server.close().then(() => driver.close()));
  return { disk, dataDir, driver, server, owner: await server.workspace() };
}

test("a server refuses writes and serves reads on a full disk, stops and starts there, and loses nothing", async () => {
  const { disk, dataDir } = await dataOnSmallDisk();
  const log = join(disk.folder, "log");
  async function serve() {
    const command = [
      process.execPath,
      ...inject("nodeFlags"),
      join(PACKAGE_ROOT, "runtime/cli/bin.js"),
      "serve",
      "--demo",
      "--json",
    ];
    const env = { SVC_DATA_DIR: dataDir, PORT: "0" };
    const running = start("sh", ["-c", 'exec "$@" 2>>"$0"', log, ...command], { env });
    return Object.assign(running, JSON.parse((await running.printed(/^\{.*\}\n/s))[0]));
  }
  let server = await serve();
  const { token } = server.demo;
  let owner = callerFor(server.url, token);
  const content = Buffer.from("Kept on a full disk.");
  const { artifact_id } = await upload(owner, () => {}, "kept.txt", content);
  const details = { notes: "A long answer leaves a continuation. ".repeat(400) };
  await owner.ok("crm_create_client", { name: "Long", status: "archived", details });
  const late = await owner.ok("artifact_upload_presign", {
    filename: "late.txt",
    content_type: "text/plain",
    size_bytes: MIB,
  });
  const putLate = () =>
    send(late.upload_url, { method: "PUT", headers: late.headers, body: "x".repeat(MIB) });

  const acknowledged = [];
  async function write(idempotencyKey = randomUUID()) {
    const input = { name: idempotencyKey, details: { notes: idempotencyKey.repeat(40) } };
    const answer = await owner.call("crm_create_client", input, { idempotencyKey });
    if (answer.status === 200) acknowledged.push(idempotencyKey);
    return answer;
  }
  const first = await write("first");
  const writers = Array.from({ length: 4 }, async () => {
    for (;;) {
      const answer = await write();
      if (answer.status !== 200) return answer;
    }
  });
  await expect.poll(() => acknowledged.length, SOON).toBeGreaterThan(30);
  // Like a runaway log, it goes on taking whatever becomes free.
  const filling = setInterval(() => disk.fill(), 5);
  onTestFinished(() => clearInterval(filling));
  expect(await Promise.all(writers)).toMatchObject(Array(4).fill(FULL));

  const receipts = [];
  async function expectOnlyReads() {
    expect(await readiness(server.url)).toBe("503 disk_full");
    expect((await send(`${server.url}/v1/health`)).status).toBe(200);
    expect([await write(), await putLate()]).toMatchObject([FULL, FULL]);
    expect((await write("first")).text).toBe(first.text);
    const { continuation, receipt } = await owner.ok("crm_list_clients", { status: "archived" });
    expect((await owner.whole(continuation)).clients).toMatchObject([{ details }]);
    expect(await download((await owner.ok("artifact_download", { artifact_id })).file)).toEqual(content);
    const keyed = await owner.ok("crm_list_pipelines", {}, { idempotencyKey: randomUUID() });
    receipts.push(receipt.id, keyed.receipt.id, (await owner.ok("crm_list_pipelines")).receipt.id);
  }
  await expectOnlyReads();
  for (const [signal, code] of [
    ["SIGTERM", 0],
    ["SIGKILL", null],
  ]) {
    expect((await server.stop(signal)).code).toBe(code);
    const backup = await svc(["admin", "backup", join(scratchFolder(), "backup")], {
      env: { SVC_DATA_DIR: dataDir },
    });
    expect(backup).toMatchObject({ code: 0, stdout: expect.stringContaining("Backed up 1 workspace") });
    server = await serve();
    owner = callerFor(server.url, token);
    late.upload_url = late.upload_url.replace(/^http:\/\/[^/]+/, server.url);
    await expectOnlyReads();
  }

  clearInterval(filling);
  disk.clear();
  await expect.poll(() => readiness(server.url), SOON).toBe("200 ready");
  expect([(await write()).status, (await putLate()).status]).toEqual([200, 200]);
  expect((await upload(owner, () => {}, "new.txt", "Scanned by a job.")).phase).toBe("ready");
  const names = (await owner.all("crm_list_clients")).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(acknowledged));
  expect((await owner.all("receipt_list")).map(({ id }) => id)).toEqual(expect.arrayContaining(receipts));
  expect(statSync(join(dataDir, "reserve")).size).toBeGreaterThanOrEqual(64 * MIB);
  expect((await server.stop()).code).toBe(0);
  expect(readFileSync(log, "utf8")).toContain("the disk has room again");
});

test("the console, MCP and the operator can read on a full disk, and are told why they cannot write", async () => {
  const { disk, server, owner } = await serverOnSmallDisk();
  const browser = await consoleOf(server, owner);
  const mcp = await mcpClient(`${server.url}/mcp`, owner.token);
  await owner.ok("crm_create_client", { name: "Before" });
  disk.fill();
  const cause = FULL.error.message;

  for (const page of ["", "/approvals", "/members", "/keys", "/files"])
    expect([page, (await browser.open(page)).status]).toEqual([page, 200]);
  expect(await browser.post("/app/sign-out", { _csrf: await browser.csrf() })).toMatchObject({
    status: 503,
    text: cause,
  });

  expect((await mcp.callTool({ name: "crm_list_clients", arguments: {} })).content[0].text).toContain(
    "Before",
  );
  const refused = await mcp.callTool({ name: "crm_create_client", arguments: { name: "After" } });
  expect(errorOf(refused)).toMatchObject(FULL.error);

  expect((await owner.admin("workspace_member_list", {})).members).toHaveLength(1);
  await expect(owner.key()).rejects.toMatchObject(FULL.error);
});

test("one transaction that fills the disk fails alone, whether it is cancelled or crashes Postgres", async () => {
  const { disk, driver, server, owner } = await serverOnSmallDisk();
  const { client } = await owner.ok("crm_create_client", { name: "Before" });
  await server.sql("create table bulk (content text storage external)");
  const crashes = () => server.logs.filter((line) => line.includes("crashed")).length;
  async function expectUnharmed() {
    await expect.poll(() => readiness(server.url), SOON).toBe("200 ready");
    expect(await server.sql("select from bulk")).toEqual([]);
    expect((await owner.ok("crm_list_clients")).clients).toContainEqual(client);
    await owner.ok("crm_create_client", { name: "After" });
  }

  await expect(
    server.sql("insert into bulk select repeat('x', 100000) from generate_series(1, 5000)"),
  ).rejects.toMatchObject({ code: "53100" });
  await expectUnharmed();
  expect(crashes()).toBe(0);

  // One record of the log is written in one go, which nothing can cancel.
  const connection = await driver.connect();
  await connection.script("begin; insert into bulk values ('rolled back')");
  disk.fill();
  const huge = query("select pg_logical_emit_message(true, 'test', repeat('x', 80000000))");
  await expect(connection.batch([huge])).rejects.toMatchObject({ code: "53100" });
  await expect(connection.script("insert into bulk values ('alone')")).rejects.toMatchObject({
    code: "53100",
  });
  connection.release();
  expect((await owner.ok("crm_list_clients")).clients).toContainEqual(client);
  expect(crashes()).toBe(1);
  disk.clear();
  await expectUnharmed();
});

test("the write-ahead log is cut back as it grows, long before the disk is full", async () => {
  const dataDir = scratchFolder();
  cpSync(template, dataDir, { recursive: true });
  const driver = await openEmbedded(dataDir, false);
  onTestFinished(() => driver.close());
  for (let segment = 0; segment < 12; segment++)
    await sqlOver(driver)("select pg_logical_emit_message(true, 'test', 'x'), pg_switch_wal()");
  const segments = readdirSync(join(dataDir, "postgres/pg_wal")).filter((name) => name.startsWith("0"));
  expect(segments.length).toBeLessThan(9);
});

test("once the reserve is used up too, reads are still counted and answered, and their receipts and the jobs wait", async () => {
  const { disk, dataDir, server, owner } = await serverOnSmallDisk({ rateLimit: 20, work: true });
  const reader = await owner.key();
  const { artifact } = await owner.ok("artifact_create", {
    title: "Notes",
    kind: "block_document",
  });
  await new Blobs(server.services, owner.id).write(
    Buffer.from("A job will remove it, since nothing keeps it."),
  );
  await sleep(1500);

  // The file that a worker process makes has nowhere to go.
  disk.fill();
  expect(await owner.call("artifact_export", { artifact_id: artifact.id, format: "pdf" })).toMatchObject(
    FULL,
  );
  const jobs = () => server.sql("select id, state, retry_count from svc_jobs.job order by id");
  const queued = await jobs();
  const spend = (text) => server.services.database.driver.batch([{ ...query(text), mayUseReserve: true }]);
  await spend("update svc_jobs.job set start_after = now()");
  await spend("create table bulk (content text storage external)");
  await expect(async () => {
    for (;;) {
      await spend("insert into bulk values (repeat('x', 500000))");
      disk.fill();
    }
  }).rejects.toMatchObject({ code: "53100" });
  expect(statSync(join(dataDir, "reserve")).size).toBeGreaterThan(16 * MIB);

  const answers = [];
  for (let count = 0; count < 21; count++) answers.push(await reader.call("crm_list_clients"));
  expect(answers.map(({ status }) => status)).toEqual([...Array(20).fill(200), 429]);
  const stored = () => server.sql("select id from svc_receipts where key_id = $1 order by id", reader.keyId);
  expect(await stored()).toEqual([]);
  expect(server.logs.filter((line) => line.includes("too full for receipts"))).toHaveLength(1);
  await sleep(1500);
  expect(queued).not.toEqual([]);
  expect(await jobs()).toEqual(queued);

  disk.clear();
  await expect.poll(stored, SOON).toEqual(answers.slice(0, 20).map(({ data }) => ({ id: data.receipt.id })));
  await expect.poll(jobs, SOON).toEqual([]);
  expect(server.logs.filter((line) => /job (queue )?failed/.test(line))).toEqual([]);
});

test("an upload that does not fit is refused, and gives its room back", async () => {
  const { disk, owner } = await serverOnSmallDisk();
  disk.fill(20 * MIB);
  const body = randomBytes(30 * MIB);
  const input = { filename: "big.bin", content_type: "application/octet-stream", size_bytes: body.length };
  const { upload_url, headers } = await owner.ok("artifact_upload_presign", input);
  expect(await send(upload_url, { method: "PUT", headers, body })).toMatchObject(FULL);
  expect(disk.free()).toBeGreaterThan(19 * MIB);
  await owner.ok("crm_create_client", { name: "After" });
});

test("with no reserve and no room a start fails in one line, and leaves what the next start needs", async () => {
  const { disk, dataDir } = await dataOnSmallDisk();
  const serve = (SVC_DATA_DIR) => svc(["serve"], { env: { SVC_DATA_DIR, PORT: "0" } });
  const refusal = { code: 1, stderr: expect.stringMatching(/^svc: The disk that holds \S+ is full.*\n$/) };
  disk.fill();
  expect(await serve(dataDir)).toMatchObject(refusal);
  disk.clear();
  await (await openEmbedded(dataDir)).close();

  rmSync(dataDir, { recursive: true });
  disk.fill(10 * MIB);
  expect(await serve(dataDir)).toMatchObject(refusal);
  expect(readdirSync(dataDir)).toEqual(["run"]);
});

test("a migration that does not fit says so in one line, and runs once there is room", async () => {
  const { disk, dataDir } = await dataOnSmallDisk();
  disk.fill(MIB);
  expect(await svc(["migrate"], { env: { SVC_DATA_DIR: dataDir } })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^svc: .* the database is unchanged: .*(No space left|disk is full).*\n$/),
  });
  disk.clear();
  expect((await svc(["migrate"], { env: { SVC_DATA_DIR: dataDir } })).code).toBe(0);
});
