import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { serveMetrics } from "../../runtime/metrics/listener.ts";
import { press } from "../support/cards.ts";
import { migratedDatabaseSettings } from "../support/database.ts";
import { PACKAGE_ROOT, scratchFolder, writeFiles } from "../support/folders.ts";
import { serve } from "../support/processes.ts";
import { callerFor, send, useServer } from "../support/server.ts";

const LOOPBACK = { host: "127.0.0.1", port: 0 };
const server = useServer();
let metrics;
let text;
let workspace;

const sampleOf = (series, page = text) =>
  Number(
    page
      .split("\n")
      .find((line) => line.startsWith(`${series} `))
      ?.slice(series.length),
  );

beforeAll(async () => {
  workspace = await server.workspace();
  metrics = await serveMetrics(server.services, LOOPBACK);
  for (const input of [{}, {}, { stray: 1 }]) await workspace.call("crm_list_clients", input);
  await workspace.call("made_up_by_a_caller");
  await callerFor(server.url, "no key").call("crm_list_clients");
  const { note } = await workspace.ok("lab_create_note", { title: "Counted" });
  const propose = async (title) =>
    (await workspace.ok("lab_propose_note_rename", { note_id: note.id, title })).approval;
  await propose("Waits");
  await press(server, workspace, await propose("Runs"), "approve");
  await server.runJobs(workspace, "svc.execute_card");
  text = await (await fetch(metrics.url)).text();
});
afterAll(() => metrics.close());

test.each([
  ['svc_calls_total{tool="crm_list_clients",door="api",outcome="ok"}', 2],
  ['svc_calls_total{tool="crm_list_clients",door="api",outcome="UNKNOWN_FIELD"}', 1],
  ['svc_calls_total{tool="(unknown)",door="api",outcome="NOT_FOUND"}', 1],
  ['svc_calls_total{tool="lab_propose_note_rename",door="api",outcome="approval_required"}', 2],
  ['svc_call_duration_seconds_count{tool="crm_list_clients"}', 3],
  ['svc_http_responses_total{status="401"}', 1],
  ['svc_job_attempts_total{queue="svc.execute_card",outcome="ok"}', 1],
  ['svc_card_executions_total{outcome="executed"}', 1],
  ['svc_card_executions_total{outcome="failed"}', 0],
  ["svc_database_up", 1],
])("%s is %d", (series, value) => {
  expect(sampleOf(series)).toBe(value);
});

test("the backlog is every workspace's", async () => {
  const [{ cards, jobs }] =
    await server.sql(`select (select count(*) from svc_cards where state = 'pending') as cards,
    (select count(*) from svc_jobs.job where name = 'svc.dispatch_event' and state < 'active') as jobs`);
  const queued = ["due", "scheduled"].map((state) =>
    sampleOf(`svc_jobs{queue="svc.dispatch_event",state="${state}"}`),
  );
  expect(Math.min(cards, jobs)).toBeGreaterThan(0);
  expect([sampleOf('svc_cards{state="pending"}'), queued[0] + queued[1]]).toEqual([cards, jobs]);
});

test("nothing that a caller chose or owns is in them, and the public port does not serve them", async () => {
  for (const own of ["made_up", workspace.id, workspace.org, workspace.keyId])
    expect(text).not.toContain(own);
  for (const path of ["/metrics", "/v1/metrics"]) expect((await send(server.url + path)).status).toBe(404);
});

test("docs/operations.md lists exactly the metrics that there are", () => {
  const page = readFileSync(join(PACKAGE_ROOT, "docs/operations.md"), "utf8");
  expect(page.match(/(?<=^\| `)svc_\w+/gm).sort()).toEqual(text.match(/(?<=^# TYPE )svc_\w+/gm).sort());
});

test("without the database a scrape still answers, and says so", async () => {
  const database = { acrossWorkspaces: { run: () => Promise.reject(new Error("Down")) } };
  const cutOff = await serveMetrics({ ...server.services, database }, LOOPBACK);
  const page = await (await fetch(cutOff.url)).text().finally(cutOff.close);
  expect([sampleOf("svc_database_up", page), page.includes("svc_jobs{")]).toEqual([0, false]);
});

test("a server loads prom-client only if it has a port for metrics", async () => {
  const spy = `process.on("exit", () => console.log("loaded:", Object.keys(require.cache).some((file) => file.includes("prom-client"))));`;
  const folder = writeFiles(scratchFolder(), { "spy.cjs": spy });
  const env = { ...(await migratedDatabaseSettings()), NODE_OPTIONS: `--require ${join(folder, "spy.cjs")}` };
  const off = await serve([], { env });
  await send(`${off.url}/v1/health`);
  expect((await off.stop()).stdout).toContain("loaded: false");

  const on = await serve([], { env: { ...env, SVC_METRICS_PORT: "0" } });
  await send(`${on.url}/metrics`);
  await expect.poll(() => on.stderr).toContain("serving metrics");
  const page = await (await fetch(/http:[^"]+\/metrics/.exec(on.stderr)[0])).text();
  expect(sampleOf('svc_http_responses_total{status="404"}', page)).toBe(1);
  expect((await on.stop()).stdout).toContain("loaded: true");
});
