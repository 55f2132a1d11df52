import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { openEmbedded } from "../../../runtime/storage/embedded.ts";
import { startPostgres } from "../../support/local-postgres.ts";
import { approverFor } from "../../support/real-console.ts";
import { interleaved, peakMiB, printTable, scratchFolder } from "../measure.ts";
import { callOnce, rate, seed, seedPostgres, startSvc, upsert } from "../workload.ts";

const CHANGES = Number(process.env.BENCH_ROWS ?? 100_000);

/** Two like databases on one Postgres, in one of which the history's triggers are disabled. */
async function costOfWrites(serverUrl, { seconds, rounds }) {
  const sides = [];
  for (const isRecorded of [true, false]) {
    const workload = await seedPostgres(serverUrl);
    const sql = postgres(workload.adminUrl, { max: 1 });
    const server = await startSvc(workload.env);
    if (!isRecorded)
      await sql`alter table crm_clients disable trigger svc_history_update, disable trigger svc_history_insert`;
    sides.push({ workload, sql, ...server, rounds: 0 });
  }
  const rename = (connections) => (side) => rate(side.url, side.workload, "write", connections, seconds);
  const create = (side) => upsert(side.url, side.workload, side.rounds++ * 10_000, 10_000, "New");
  const cases = {
    "A rename, 32 connections": rename(32),
    "A rename, 1 connection": rename(1),
    "A new client, 500 to an upsert": create,
  };
  const stored = async () =>
    (
      await sides[0]
        .sql`select count(*)::int, pg_total_relation_size('svc_changes')::float from svc_changes`.values()
    )[0];
  const rows = [];
  for (const [title, measure] of Object.entries(cases)) {
    const both = { on: () => measure(sides[0]), off: () => measure(sides[1]) };
    await interleaved(both, 1);
    const before = await stored();
    const { on, off } = await interleaved(both, rounds);
    const [count, bytes] = (await stored()).map((value, index) => value - before[index]);
    rows.push([
      title,
      on,
      off,
      (on / off).toFixed(2),
      Math.round(1e6 / on - 1e6 / off),
      Math.round(bytes / count),
    ]);
  }
  for (const { stop, sql } of sides) await Promise.all([stop(), sql.end()]);
  const head = ["Case", "With history", "Without", "Ratio", "Added µs", "Bytes, with indexes"];
  printTable("Records written a second", head, rows);
}

/** One key creates clients and then renames them all. Its undo runs while another caller reads. */
async function largeUndo(title, { env, ...caller }) {
  const approve = await approverFor(env, "owner@example.com");
  const writer = await startSvc(env);
  const written = await upsert(writer.url, caller, 0, CHANGES / 2, "New");
  await upsert(writer.url, caller, 0, CHANGES / 2, "Renamed");
  await writer.stop();

  const { url, pid, stop } = await startSvc(env);
  const { key } = await callOnce(url, caller, "whoami", {});
  const [atRest, proposed] = [peakMiB(pid), performance.now()];
  const { approval } = await callOnce(url, caller, "change_propose_undo", { key_id: key.id });
  const approved = performance.now();
  await approve(approval);
  let [card, slowest, early] = [approval, 0, 0];
  while (!["executed", "failed"].includes(card.state)) {
    await sleep(250);
    const asked = performance.now();
    await callOnce(url, caller, "crm_list_pipelines", {});
    slowest = Math.max(slowest, performance.now() - asked);
    card = (await callOnce(url, caller, "approval_get", { approval_id: approval.id })).approval;
    if ((card.result?.undo.done ?? 0) <= CHANGES / 4) early = peakMiB(pid);
  }
  const seconds = (performance.now() - approved) / 1000;
  const { removed, reverted } = card.result.undo.counts;
  if (removed + reverted !== CHANGES) throw new Error(`The undo ended as ${JSON.stringify(card)}`);
  const memory = `${atRest}, ${early}, ${peakMiB(pid)}`;
  await stop();
  const proposal = ((approved - proposed) / 1000).toFixed(1);
  return [
    title,
    proposal,
    Math.round(seconds),
    (CHANGES / seconds / written).toFixed(2),
    Math.round(slowest),
    memory,
  ];
}

export async function run(options) {
  const serverUrl = await startPostgres({ fsync: "on" });
  await costOfWrites(serverUrl, options);
  const env = { DATABASE_URL: "", SVC_DATA_DIR: scratchFolder() };
  const rows = [
    await largeUndo("Postgres", await seedPostgres(serverUrl, 1)),
    await largeUndo("Embedded", { env, ...(await seed(env, () => openEmbedded(env.SVC_DATA_DIR), 1)) }),
  ];
  const head = ["Database", "Proposal, s", "Undo, s", "Of an upsert's rate", "Slowest other call, ms"];
  printTable(`An undo of ${CHANGES} changes`, [...head, "Peak MiB at rest, at a quarter, at the end"], rows);
}
