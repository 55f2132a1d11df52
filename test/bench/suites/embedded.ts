import { openEmbedded } from "../../../runtime/storage/embedded.ts";
import { interleaved, printTable, scratchFolder } from "../measure.ts";
import { rate, seed, startSvc, TOOLS } from "../workload.ts";

/** The same two cases on the embedded database, beside a second one that does not sync. */
export async function run({ seconds, rounds }) {
  const servers = [];
  for (const SVC_TEST_NO_SYNC of ["", "1"]) {
    const env = { DATABASE_URL: "", SVC_DATA_DIR: scratchFolder(), SVC_TEST_NO_SYNC };
    const workload = await seed(env, () => openEmbedded(env.SVC_DATA_DIR, !SVC_TEST_NO_SYNC));
    servers.push({ workload, ...(await startSvc(env)) });
  }
  const rows = [];
  for (const kind of Object.keys(TOOLS)) {
    for (const connections of [32, 1]) {
      const [synced, unsynced] = servers.map(
        ({ url, workload }) =>
          () =>
            rate(url, workload, kind, connections, seconds),
      );
      if (connections > 1) for (const warmUp of [synced, unsynced]) await warmUp();
      const rates = await interleaved({ synced, unsynced }, rounds);
      rows.push([
        kind,
        connections,
        rates.synced,
        rates.unsynced,
        (rates.synced / rates.unsynced).toFixed(2),
      ]);
    }
  }
  for (const { stop } of servers) await stop();
  printTable(
    "Requests a second on the embedded database",
    ["Case", "Connections", "svc", "Without syncing", "Ratio"],
    rows,
  );
}
