import { randomBytes } from "node:crypto";
import postgres from "postgres";
import { afterAll, beforeAll, expect } from "vitest";
import { closeServices, loadProjects, openServices } from "../../../runtime/service/installation.ts";
import { readSettings } from "../../../runtime/settings/index.ts";
import { scratchFolder } from "../../support/folders.ts";
import { localPostgres } from "../../support/local-postgres.ts";
import { freePorts } from "../../support/ports.ts";
import { startSvc } from "../../support/processes.ts";
import { callerFor, newWorkspace } from "../../support/server.ts";

/** Far above any documented wait, so that a busy machine passes and a hang does not. */
export const PATIENCE_MS = 90_000;

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS, interval: 200 });

/** A Postgres for the length of a test file. `setUp` may start more, which `atEnd` stops in reverse order. */
export function useCluster(setUp) {
  const endings = [];
  const atEnd = (ending) => endings.unshift(ending);
  const cluster = { atEnd, newDatabase };

  beforeAll(async () => {
    cluster.postgres = await localPostgres();
    atEnd(cluster.postgres.remove);
    cluster.sql = connect(cluster.postgres.url).sql;
    await cluster.sql("create role svc login");
    await setUp?.(cluster);
  });
  afterAll(async () => {
    for (const ending of endings) await ending();
  });

  function connect(url) {
    const pool = postgres(url, { max: 3, onnotice: () => {}, backoff: 0.1 });
    atEnd(() => pool.end({ timeout: 0 }));
    return { pool, sql: async (text, ...values) => [...(await pool.unsafe(text, values))] };
  }

  /** An empty database under a plain login, and the means to run nodes on it. `shared` is their settings. */
  async function newDatabase(shared = {}) {
    const name = `svc_${randomBytes(4).toString("hex")}`;
    await cluster.sql(`create database ${name} owner svc`);
    const urlAt = (port) => `postgres://svc@127.0.0.1:${port}/${name}`;
    const settings = {
      DATABASE_URL: urlAt(cluster.postgres.port),
      SVC_SECRET_KEY: "a key for tests, which is no secret",
      SVC_ALLOW_PRIVATE_URLS: "1",
      SVC_RATE_LIMIT: "0",
      SVC_LOG_LEVEL: "warn",
      ...shared,
    };
    // As a superuser, who sees every workspace.
    const { pool, sql } = connect(`postgres://postgres@127.0.0.1:${cluster.postgres.port}/${name}`);

    /** A real `svc serve` with a data folder of its own. After `stop`, `start` runs it again at the same address. */
    async function startNode({ role = "all", flags = [], env, until = atEnd } = {}) {
      const [port] = await freePorts(1);
      const own = { ...settings, PORT: String(port), SVC_DATA_DIR: scratchFolder(), ...env };
      const node = {
        port,
        url: `http://127.0.0.1:${port}`,
        as: ({ token }) => callerFor(node.url, token),
        stop: (signal) => node.process.stop(signal),
        async start() {
          node.process = startSvc(["serve", "--role", role, ...flags], { env: own, atEnd: until });
          await node.process.printed(/listening on/);
          return node;
        },
      };
      return node.start();
    }

    /** What `svc admin` is to a node, within this process. It has the shape of a test server, for the same helpers. */
    async function operatorOf({ url }) {
      const own = readSettings({ ...settings, SVC_LOG_LEVEL: "silent" }, scratchFolder());
      const services = await openServices(await loadProjects(), own, url);
      atEnd(() => closeServices(services));
      const operator = { url, services, sql, workspace: () => newWorkspace(operator) };
      return operator;
    }

    return { name, settings, urlAt, pool, sql, startNode, operatorOf };
  }

  return cluster;
}
