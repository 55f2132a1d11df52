import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { query } from "../../../runtime/storage/driver.ts";
import { openEmbedded } from "../../../runtime/storage/embedded.ts";
import { migrate } from "../../support/migrate.ts";
import { adminIn, peakMiB, printTable, SVC, scratchFolder } from "../measure.ts";
import { callOnce, startSvc } from "../workload.ts";

const ROWS = Number(process.env.BENCH_ROWS ?? 100_000);
const BATCH = 500;

const rowsOf = (row) => Array.from({ length: ROWS }, (_, n) => row(n));
const CLIENTS = {
  header: "Name,Status,Email",
  rows: rowsOf((n) => [`Client ${n}`, "active", `client${n}@example.com`]),
  into: "crm_clients (name, status, details)",
  stored: ([name, status, email]) => [name, status, JSON.stringify({ email })],
};
/** These are no contacts, so they are matched as a project's own records are. */
const WORK_ITEMS = {
  header: "Title,Status,Due date",
  rows: rowsOf((n) => [`Task ${n}`, "todo", `2026-03-${10 + (n % 20)}`]),
  into: "workspace_work_items (title, status, due_date)",
  stored: (row) => row,
};

function fileOf({ header, rows }) {
  const file = join(scratchFolder(), "rows.csv");
  writeFileSync(file, `${header}\n${rows.join("\n")}\n`);
  return file;
}

/** Seconds for the same rows as multi-row INSERTs, with nothing parsed, checked or matched. */
async function plainInserts(folder, org, { rows, into, stored }) {
  const database = await migrate(await openEmbedded(folder), []);
  const [[id]] = (
    await database.acrossWorkspaces.run(query("select id from svc_workspaces where org = $1", org))
  ).rows;
  const started = performance.now();
  for (let from = 0; from < ROWS; from += BATCH) {
    const batch = rows.slice(from, from + BATCH);
    const places = batch.map((_, at) => `($${at * 3 + 1}, $${at * 3 + 2}, $${at * 3 + 3})`);
    const values = batch.flatMap(stored);
    const insert = query(`insert into ${into} values ${places}`, ...values);
    await database.transaction(id, (transaction) => transaction.run(insert));
  }
  const seconds = (performance.now() - started) / 1000;
  await database.close();
  return seconds;
}

/** The whole command, on the embedded database, while another caller keeps reading. */
export async function run() {
  const env = { DATABASE_URL: "", SVC_DATA_DIR: scratchFolder() };
  const admin = adminIn(env);
  const [plain, { org }] = ["Plain", "Bench"].map((name) =>
    admin(`workspace create --name ${name} --owner owner@example.com`),
  );
  const caller = admin(`key create --org ${org} --email owner@example.com --scopes all`);
  const baseline = await plainInserts(env.SVC_DATA_DIR, plain.org, CLIENTS);
  const ofItems = await plainInserts(env.SVC_DATA_DIR, plain.org, WORK_ITEMS);
  const file = fileOf(CLIENTS);
  const { url, pid, stop } = await startSvc(env);

  async function measure(title, args, isWhole, plainSeconds = baseline) {
    const options = { env: { ...process.env, SVC_URL: url, SVC_TOKEN: caller.token }, maxBuffer: 2 ** 30 };
    const started = performance.now();
    let [seconds, slowest] = [0, 0];
    const command = promisify(execFile)(process.execPath, [SVC, ...args, "--json"], options).finally(() => {
      seconds = (performance.now() - started) / 1000;
    });
    for (command.catch(() => {}); seconds === 0; await sleep(100)) {
      const asked = performance.now();
      await callOnce(url, caller, "crm_list_pipelines", {});
      slowest = Math.max(slowest, performance.now() - asked);
    }
    if (!isWhole(JSON.parse((await command).stdout))) throw new Error(`${title} did not take every row.`);
    return [
      title,
      Math.round(ROWS / seconds),
      (plainSeconds / seconds).toFixed(2),
      Math.round(slowest),
      peakMiB(pid),
    ];
  }

  const results = [
    ["Plain batched INSERTs; the server at rest", Math.round(ROWS / baseline), "1.00", "", peakMiB(pid)],
    await measure(
      "svc import",
      ["import", "clients", file],
      (report) => report.import.counts.created === ROWS,
    ),
    await measure(
      "The same file again",
      ["import", "clients", file],
      (report) => report.import.counts.unchanged === ROWS,
    ),
    await measure("svc export", ["export", "clients"], ({ length }) => length === ROWS),
    ["Plain batched INSERTs of work items", Math.round(ROWS / ofItems), "1.00", "", ""],
    await measure(
      "svc import of those",
      ["import", "work_items", fileOf(WORK_ITEMS)],
      (report) => report.import.counts.created === ROWS,
      ofItems,
    ),
  ];
  await stop();
  const head = ["Case", "Rows a second", "Of plain", "Slowest other call, ms", "Server's peak so far, MiB"];
  printTable(`${ROWS} rows on the embedded database`, head, results);
}
