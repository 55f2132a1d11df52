import { startPostgres } from "../../support/local-postgres.ts";
import { interleaved, printTable } from "../measure.ts";
import { CLIENTS, rate, seedPostgres, startSvc } from "../workload.ts";

const PAGES = {
  read: "The first",
  page: "After a random client",
  rare: "A search for one name",
  common: "A search for a word in every name",
};

/** A list's rate in two databases on one Postgres, one with ten times the other's rows. */
export async function run({ seconds, rounds }) {
  const postgres = await startPostgres({ fsync: "on" });
  const workloads = [await seedPostgres(postgres, CLIENTS), await seedPostgres(postgres, CLIENTS * 10)];
  const servers = await Promise.all(workloads.map(({ env }) => startSvc(env)));
  const rows = [];
  for (const [kind, title] of Object.entries(PAGES)) {
    const at = (size) => () => rate(servers[size].url, workloads[size], kind, 32, seconds);
    const cases = { small: at(0), large: at(1) };
    await interleaved(cases, 1);
    const { small, large } = await interleaved(cases, rounds);
    rows.push([title, small, large, (large / small).toFixed(2)]);
  }
  await Promise.all(servers.map(({ stop }) => stop()));
  printTable("Pages a second", ["Page", `${CLIENTS} clients`, `${CLIENTS * 10} clients`, "Ratio"], rows);
}
