import assert from "node:assert/strict";
import postgres from "postgres";
import { mapValues } from "../../../runtime/contract/schema.ts";
import { startPostgres } from "../../support/local-postgres.ts";
import { interleaved, printTable, startServer } from "../measure.ts";
import { postgresTime, processTime } from "../processor-time.ts";
import { CLIENTS, callOnce, rate, seedPostgres, startSvc, TOOLS } from "../workload.ts";

const BASELINES = ["limit", "ungoverned", "peer"];
const WORKSPACES = 8;
const WARM_UP_SECONDS = 4;

/** svc beside three baselines, on one Postgres that syncs each commit to disk. */
export async function run({ json, seconds, rounds }) {
  const workload = await seedPostgres(await startPostgres({ fsync: "on" }), CLIENTS, WORKSPACES);
  const servers = {};
  for (const name of BASELINES) {
    servers[name] = await startServer(["--import=tsx", `test/bench/baselines/${name}.ts`], {
      // This keeps svc's triggers from firing, so that no baseline pays for svc's history.
      DATABASE_URL: `${workload.adminUrl}?session_replication_role=replica`,
    });
  }
  servers.svc = await startSvc(workload.env);
  await assertSameAnswers(servers, workload);

  const measure = ({ kind, connections, workspaces }, duration, times) => {
    const callers = workload.workspaces.slice(0, workspaces);
    const measurement =
      ({ url }) =>
      () =>
        rate(url, callers, kind, connections, duration);
    return interleaved(mapValues(servers, measurement), times);
  };
  const loads = [
    { connections: 32, workspaces: WORKSPACES },
    { connections: 32, workspaces: 1 },
    { connections: 1, workspaces: WORKSPACES },
  ];
  const results = [];
  for (const kind of Object.keys(TOOLS)) {
    const cases = loads.slice(0, json ? 1 : undefined).map((load) => ({ kind, ...load }));
    await measure(cases[0], WARM_UP_SECONDS, 1);
    for (const one of cases) results.push({ ...one, rates: await measure(one, seconds, rounds) });
  }
  const sql = postgres(workload.adminUrl, { max: 1 });
  const costs = [];
  for (const kind of json ? [] : Object.keys(TOOLS))
    for (const [name, server] of Object.entries(servers))
      costs.push([kind, name, ...(await costOfCall(server, sql, workload.workspaces, kind, seconds))]);
  await Promise.all(Object.values(servers).map(({ stop }) => stop()));
  await assertEveryWriteRecorded(sql);
  await sql.end();

  if (json)
    return console.log(JSON.stringify(Object.fromEntries(results.map(({ kind, rates }) => [kind, rates]))));
  printTable(
    "Requests a second on Postgres",
    [
      "Case",
      "Connections",
      "Workspaces",
      ...Object.keys(servers),
      ...BASELINES.map((name) => `svc ÷ ${name}`),
    ],
    results.map(({ kind, connections, workspaces, rates }) => [
      kind,
      connections,
      workspaces,
      ...Object.values(rates),
      ...BASELINES.map((name) => (rates.svc / rates[name]).toFixed(2)),
    ]),
  );
  printTable(
    "Microseconds of processor time a call, at 32 connections",
    ["Case", "Server", "Node", "Postgres"],
    costs,
  );
}

async function costOfCall({ url, pid }, sql, callers, kind, seconds) {
  const times = async () => [processTime(pid), (await postgresTime(sql)).sessions];
  const before = await times();
  const calls = (await rate(url, callers, kind, 32, seconds)) * seconds;
  return (await times()).map((time, index) => Math.round((time - before[index]) / calls));
}

/** A comparison is fair only if all four do the work. */
async function assertSameAnswers(servers, workload) {
  for (const [name, { url }] of Object.entries(servers)) {
    const { clientId } = workload;
    const { client } = await callOnce(url, workload, TOOLS.write, { clientId, name });
    assert.deepEqual(
      client,
      (await callOnce(servers.svc.url, workload, "crm_get_client", { clientId })).client,
      name,
    );
    assert.equal(client.name, name);
    const [theirs, ours] = await Promise.all(
      [url, servers.svc.url].map((at) => callOnce(at, workload, TOOLS.read, { limit: 20 })),
    );
    assert.deepEqual([theirs.clients, theirs.clients.length], [ours.clients, 20], name);
  }
}

/** Each write of svc and of the peer must have changed a name, and left one receipt, one stored answer and one row of history. */
async function assertEveryWriteRecorded(sql) {
  const [{ receipts, ...others }] = await sql`select
    (select count(*) from svc_receipts where tool = ${TOOLS.write}) as receipts,
    (select count(*) from svc_idempotency_keys where tool = ${TOOLS.write}) as answers,
    (select count(*) from svc_changes where action = 'updated') as changes,
    (select count(*) from svc_changes where before -> 'name' <> after -> 'name') as renames`;
  assert.deepEqual(others, { answers: receipts, changes: receipts, renames: receipts });
}
