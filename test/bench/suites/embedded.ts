import { openEmbedded } from "../../../runtime/storage/embedded.ts";
import { interleaved, printTable, scratchFolder } from "../measure.ts";
import { rate, seed, startSvc, TOOLS } from "../workload.ts";

/** The same two cases on the embedded database. */
export async function run({ seconds, rounds }) {
  const env = { DATABASE_URL: "", SVC_DATA_DIR: scratchFolder() };
  const workload = await seed(env, () => openEmbedded(env.SVC_DATA_DIR));
  const { url, stop } = await startSvc(env);
  const rows = [];
  for (const kind of Object.keys(TOOLS)) {
    const at = (connections) => () => rate(url, workload, kind, connections, seconds);
    await at(32)();
    rows.push([kind, ...Object.values(await interleaved({ many: at(32), one: at(1) }, rounds))]);
  }
  await stop();
  printTable("Requests a second on the embedded database", ["Case", "32 connections", "1 connection"], rows);
}
