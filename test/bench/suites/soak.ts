import { startPostgres } from "../../support/local-postgres.ts";
import { printTable, residentMegabytes } from "../measure.ts";
import { rate, seedPostgres, startSvc } from "../workload.ts";

/** One server's memory while it reads and writes as fast as it can. */
export async function run({ minutes }) {
  const workload = await seedPostgres(await startPostgres({ fsync: "on" }));
  const { url, pid, stop } = await startSvc(workload.env);
  const rows = [[0, "", "", residentMegabytes(pid)]];
  for (let minute = 1; minute <= minutes; minute++) {
    const rates = await Promise.all(["page", "write"].map((kind) => rate(url, workload, kind, 16, 60)));
    rows.push([minute, ...rates, residentMegabytes(pid)]);
  }
  await stop();
  printTable(
    "A soak on Postgres",
    ["Minute", "Reads a second", "Writes a second", "Megabytes resident"],
    rows,
  );
}
