import postgres from "postgres";
import { startPostgres } from "../../support/local-postgres.ts";
import { printTable, residentMegabytes, startServer } from "../measure.ts";
import { postgresTime, processTime } from "../processor-time.ts";
import { CLIENTS, rate, seedPostgres, startSvc } from "../workload.ts";

const LOAD_SECONDS = 56;
const CONTROL_SECONDS = 2;

/**
 * One server that reads and writes as fast as it can. After each minute a control, the bare read of the `limit` baseline from
 * a database that never changes, shows how much of a change in the rates is the machine's.
 */
export async function run({ minutes }) {
  const settings = Object.fromEntries(new URLSearchParams(process.env.BENCH_POSTGRES));
  const serverUrl = await startPostgres({ fsync: "on", ...settings });
  const [workload, unchanging] = [
    await seedPostgres(serverUrl, CLIENTS, 8),
    await seedPostgres(serverUrl, 1000),
  ];
  const svc = await startSvc(workload.env);
  const control = await startServer(["--import=tsx", "test/bench/baselines/limit.ts"], {
    DATABASE_URL: unchanging.adminUrl,
  });
  const controlRate = () => rate(control.url, unchanging, "read", 32, CONTROL_SECONDS);
  const load = (seconds) =>
    Promise.all(["page", "write"].map((kind) => rate(svc.url, workload.workspaces, kind, 16, seconds)));
  await Promise.all([load(CONTROL_SECONDS), controlRate()]);

  const sql = postgres(workload.adminUrl, { max: 1 });
  async function counters() {
    const { all, sessions } = await postgresTime(sql);
    const [stored] = await sql`select (pg_current_wal_lsn() - '0/0')::float as wal, blks_read::float as misses
      from pg_stat_database where datname = current_database()`;
    return { server: processTime(svc.pid), sessions, background: all - sessions, ...stored };
  }
  const rows = [];
  for (let minute = 1; minute <= minutes; minute++) {
    const before = await counters();
    const [reads, writes] = await load(LOAD_SECONDS);
    const calls = (reads + writes) * LOAD_SECONDS;
    const after = await counters();
    const used = (name) => (after[name] - before[name]) / calls;
    const perCall = ["server", "sessions", "background", "wal"].map((name) => Math.round(used(name)));
    const resident = residentMegabytes(svc.pid);
    rows.push([minute, reads, writes, await controlRate(), ...perCall, used("misses").toFixed(1), resident]);
  }
  await Promise.all([svc.stop(), control.stop(), sql.end()]);
  const rates = ["Reads a second", "Writes a second", "The control's reads"];
  const costs = ["Server, µs a call", "Sessions, µs", "Background, µs", "WAL, bytes", "Buffer misses"];
  printTable("A soak on Postgres", ["Minute", ...rates, ...costs, "MB resident"], rows);
}
