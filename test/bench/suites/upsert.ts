import { startPostgres } from "../../support/local-postgres.ts";
import { interleaved, printTable } from "../measure.ts";
import { CLIENTS, rate, seedPostgres, startSvc, upsert } from "../workload.ts";

const WORKSPACES = 8;
/** How many rows each measurement writes, over all its callers. */
const ROWS = 24_000;

/** Rows a second by upserts of 500, beside single writes: for one caller, and for a busy server. */
export async function run({ seconds, rounds }) {
  const { env, workspaces } = await seedPostgres(await startPostgres({ fsync: "on" }), CLIENTS, WORKSPACES);
  const { url, stop } = await startSvc(env);
  await rate(url, workspaces, "write", 32, seconds);

  let round = 0;
  async function rowsPerSecond(callers, from) {
    const [started, name] = [performance.now(), `Round ${++round}`];
    await Promise.all(callers.map((caller) => upsert(url, caller, from, ROWS / callers.length, name)));
    return Math.round((ROWS * 1000) / (performance.now() - started));
  }
  const rows = [];
  // A workspace's upserts take turns, so a busy server has one at a time for each.
  for (const [title, callers, connections] of [
    ["One caller", workspaces.slice(0, 1), 1],
    ["8 upserts or 32 single writes at once", workspaces, 32],
  ]) {
    const known = (round + 1) * ROWS;
    await rowsPerSecond(callers, known);
    const { single, created, updated } = await interleaved(
      {
        single: () => rate(url, callers, "write", connections, seconds),
        created: () => rowsPerSecond(callers, (round + 1) * ROWS),
        updated: () => rowsPerSecond(callers, known),
      },
      rounds,
    );
    rows.push([
      title,
      single,
      created,
      (created / single).toFixed(1),
      updated,
      (updated / single).toFixed(1),
    ]);
  }
  await stop();
  printTable(
    "Rows a second on Postgres",
    ["Load", "Single writes", "Created", "Ratio", "Updated", "Ratio"],
    rows,
  );
}
