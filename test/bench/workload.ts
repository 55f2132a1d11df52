import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import postgres from "postgres";
import { query } from "../../runtime/storage/driver.ts";
import { postgresDriver } from "../../runtime/storage/postgres-driver.ts";
import { migrate } from "../support/migrate.ts";
import { adminIn, SVC, scratchFolder, startServer } from "./measure.ts";

export const CLIENTS = 100_000;
const TARGETS = 10_000;
export const TOOLS = { read: "crm_list_clients", write: "crm_update_client" };

const INSERT_CLIENTS = `insert into crm_clients (name, status, details)
  select 'Client ' || n, 'active', jsonb_build_object('email', 'client' || n || '@example.com') from generate_series($1::integer, $2::integer) n`;

/**
 * Makes workspaces in the database that `env` names and `openDriver` opens, each with a key and its share of the clients.
 * It gives the first, and all of them as `workspaces`.
 */
export async function seed(env, openDriver, clients = CLIENTS, count = 1) {
  const admin = adminIn(env);
  const keys = Array.from({ length: count }, () => {
    const { org } = admin("workspace create --name Bench --owner owner@example.com");
    return { org, ...admin(`key create --org ${org} --email owner@example.com --scopes all`) };
  });

  const driver = await openDriver();
  const database = await migrate(driver, []);
  const workspaces = [];
  for (const { org, token } of keys)
    workspaces.push({ token, ...(await addClients(database, org, clients / count)) });
  const connection = await driver.connect();
  // Statistics of a table that is still to be filled would mislead the planner more than having none.
  if (clients > 1) await connection.script("vacuum analyze crm_clients");
  connection.release();
  await database.close();
  return { ...workspaces[0], workspaces };
}

async function addClients(database, org, clients) {
  const found = await database.acrossWorkspaces.run(
    query("select id from svc_workspaces where org = $1", org),
  );
  const [[workspaceId]] = found.rows;
  const { rows } = await database.transaction(workspaceId, async (transaction) => {
    await transaction.run(query("set local statement_timeout = 0"));
    // The driver takes a statement that runs for 45 seconds for a lost connection.
    for (let done = 0; done < clients; done += CLIENTS)
      await transaction.run(
        query(INSERT_CLIENTS, String(done + 1), String(Math.min(done + CLIENTS, clients))),
      );
    return transaction.run(query(`select id from crm_clients order by random() limit ${TARGETS}`));
  });
  const idsFile = join(scratchFolder(), "ids");
  writeFileSync(idsFile, rows.join("\n"));
  return { workspaceId, idsFile, clientId: rows[0][0] };
}

/** A seeded database whose owner has no other rights, as the manual advises. `adminUrl` is for the baselines, which set no workspace. */
export async function seedPostgres(serverUrl, clients, workspaces) {
  const name = `bench_${randomUUID().slice(0, 8)}`;
  const admin = postgres(serverUrl, { max: 1 });
  await admin.unsafe(`create role ${name} login`);
  await admin.unsafe(`create database ${name} owner ${name}`);
  const adminUrl = Object.assign(new URL(serverUrl), { pathname: `/${name}` }).href;
  const DATABASE_URL = Object.assign(new URL(adminUrl), { username: name }).href;
  const env = { DATABASE_URL, SVC_DATA_DIR: scratchFolder() };
  const workload = await seed(env, () => postgresDriver(DATABASE_URL), clients, workspaces);
  // Or writing out the new rows would slow whichever round it fell in.
  await admin.unsafe("checkpoint");
  await admin.end();
  return { ...workload, env, adminUrl };
}

/** As in production: the rate limiter counts every request, against a limit that none reaches. */
export const startSvc = (env) => startServer([SVC, "serve"], { ...env, SVC_RATE_LIMIT: "100000000" });

export async function callOnce(url, { token, workspaceId = "" }, tool, input) {
  const headers = {
    authorization: `Bearer ${token}`,
    "content-type": "application/json",
    "idempotency-key": randomUUID(),
    "x-workspace": workspaceId,
  };
  return (
    await (
      await fetch(`${url}/v1/tools/${tool}`, { method: "POST", headers, body: JSON.stringify(input) })
    ).json()
  ).data;
}

const ROWS_A_CALL = 500;

/** Upserts `count` clients from the number `from` on, one call at a time, and gives the rows a second. */
export async function upsert(url, caller, from, count, name) {
  const started = performance.now();
  for (let done = 0; done < count; done += ROWS_A_CALL) {
    const rows = Array.from({ length: ROWS_A_CALL }, (_, n) => from + done + n).map((n) => ({
      external_id: String(n),
      name: `${name} ${n}`,
      details: { email: `client${n}@example.com` },
    }));
    if (!(await callOnce(url, caller, "crm_upsert_clients", { rows }))) throw new Error("An upsert failed.");
  }
  return Math.round((count * 1000) / (performance.now() - started));
}

let runs = 0;

/**
 * Requests a second, by wrk, for one workspace or spread over a list of them. A single failed request voids the figure.
 * The kind `page` is a read from a random place.
 */
export async function rate(url, workspaces, kind, connections, seconds) {
  const script = new URL("requests.lua", import.meta.url).pathname;
  const args = [
    "-t1",
    `-c${connections}`,
    `-d${seconds}s`,
    "--timeout=20s",
    "-s",
    decodeURIComponent(script),
    `${url}/v1/tools/${TOOLS[kind] ?? TOOLS.read}`,
  ];
  const { stdout } = await promisify(execFile)("wrk", [
    ...args,
    "--",
    kind,
    `r${++runs}`,
    ...[workspaces].flat().flatMap(({ workspaceId, token, idsFile }) => [workspaceId, token, idsFile]),
  ]).catch((error) => {
    throw error.code === "ENOENT"
      ? new Error("wrk is not installed. Install it, such as with `apt-get install wrk`.")
      : error;
  });
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`Requests failed:\n${stdout}`);
  return Math.round(Number(/Requests\/sec:\s*([\d.]+)/.exec(stdout)[1]));
}
