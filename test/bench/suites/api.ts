import assert from "node:assert/strict";
import { mapValues } from "../../../runtime/contract/schema.ts";
import { startPostgres } from "../../support/local-postgres.ts";
import { interleaved, printTable, startServer } from "../measure.ts";
import { callOnce, rate, seedPostgres, startSvc, TOOLS } from "../workload.ts";

const BASELINES = ["limit", "ungoverned", "peer"];
const WARM_UP_SECONDS = 4;

/** svc beside three baselines, on one Postgres that syncs each commit to disk. */
export async function run({ json, seconds, rounds }) {
  const workload = await seedPostgres(await startPostgres({ fsync: "on" }));
  const servers = {};
  for (const name of BASELINES) {
    servers[name] = await startServer(["--import=tsx", `test/bench/baselines/${name}.ts`], {
      DATABASE_URL: workload.adminUrl,
      WORKSPACE_ID: workload.workspaceId,
    });
  }
  servers.svc = await startSvc(workload.env);
  await assertSameAnswers(servers, workload);

  const measure = (kind, connections, duration, times) =>
    interleaved(
      mapValues(
        servers,
        ({ url }) =>
          () =>
            rate(url, workload, kind, connections, duration),
      ),
      times,
    );
  const results = [];
  for (const kind of Object.keys(TOOLS)) {
    await measure(kind, 32, WARM_UP_SECONDS, 1);
    for (const connections of json ? [32] : [32, 1])
      results.push({ kind, connections, rates: await measure(kind, connections, seconds, rounds) });
  }
  await Promise.all(Object.values(servers).map(({ stop }) => stop()));

  if (json)
    return console.log(JSON.stringify(Object.fromEntries(results.map(({ kind, rates }) => [kind, rates]))));
  printTable(
    "Requests a second on Postgres",
    ["Case", "Connections", ...Object.keys(servers), ...BASELINES.map((name) => `svc ÷ ${name}`)],
    results.map(({ kind, connections, rates }) => [
      kind,
      connections,
      ...Object.values(rates),
      ...BASELINES.map((name) => (rates.svc / rates[name]).toFixed(2)),
    ]),
  );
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
