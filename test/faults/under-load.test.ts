import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { startReceiver } from "../support/receiver.ts";
import { eventually, useCluster } from "./support/cluster.ts";
import { auditDeliveries, auditWrites } from "./support/ledger.ts";
import { startLoad } from "./support/load.ts";
import { startProxy } from "./support/proxy.ts";
import { choices, ROUNDS, SEED } from "./support/seed.ts";

const cluster = useCluster();
const choose = choices("faults");

/**
 * Each fault lasts until callers have felt it, however long that takes, so a server that hangs fails the test. It
 * gives the node whose connections callers may have lost, if any.
 */
const FAULTS = {
  async "kill -9 of a node"({ nodes, since }) {
    const node = choose.oneOf(nodes);
    await node.stop("SIGKILL");
    await eventually(() => since("lost")).toContain(node);
    await node.start();
    return node;
  },

  async "SIGTERM to a node"({ nodes }) {
    const node = choose.oneOf(nodes);
    expect((await node.stop("SIGTERM")).code).toBe(0);
    await node.start();
    return node;
  },

  "a restart of Postgres": (scene) => restartPostgres(scene, "fast"),

  "a crash of Postgres": (scene) => restartPostgres(scene, "immediate"),

  async "a Postgres that stops answering"({ network, allRefuse }) {
    network.silence();
    await allRefuse();
    network.open();
    network.resetLost();
  },

  async "a failover that leaves every connection dangling"({ network, allRefuse }) {
    network.loseConnections();
    await allRefuse();
    // Until now Postgres has kept the abandoned transactions, and their locks.
    network.resetLost();
  },

  "a full pool": ({ database, load }) =>
    database.pool.begin(async (sql) => {
      await sql`lock table crm_clients`;
      const refused = await load.surge(30);
      expect(new Set(refused.map(({ status }) => status))).toEqual(new Set([503]));
    }),
};

async function restartPostgres({ allRefuse }, mode) {
  await cluster.postgres.stop(mode);
  await allRefuse();
  await cluster.postgres.start();
}

test(`nothing acknowledged is lost or doubled (TEST_SEED=${SEED})`, {
  timeout: 120_000 + ROUNDS * 300_000,
}, async () => {
  const database = await cluster.newDatabase();
  const network = await startProxy(cluster.postgres.port);
  cluster.atEnd(network.close);
  const env = { DATABASE_URL: database.urlAt(network.port) };
  const nodes = await Promise.all([1, 2].map(() => database.startNode({ env })));
  const workspace = await (await database.operatorOf(nodes[0])).workspace();
  const receiver = await startReceiver();
  const { secret } = await workspace.admin("webhook_create", { url: receiver.url, events: ["invoice.paid"] });
  const load = startLoad(nodes, workspace);
  onTestFinished(load.abandon);

  /** From now on: the nodes at which a request has ended with some status. */
  function watch(from = load.attempts.length) {
    const since = (status) =>
      load.attempts.slice(from).flatMap((one) => (one.status === status ? one.node : []));
    const everyNode = (status) => eventually(() => new Set(since(status)).size).toBe(nodes.length);
    return { since, allRefuse: () => everyNode(503), allServe: () => everyNode(200), from };
  }

  await watch().allServe();
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, strike] of choose.shuffled(Object.entries(FAULTS))) {
      await sleep(500 + choose.below(1000));
      const during = watch();
      const stopped = await strike({ nodes, network, database, load, ...during });
      await watch().allServe();

      const attempts = load.attempts.slice(during.from);
      const isExpected = ({ status, node }) =>
        status === 200 || status === 503 || (status === "lost" && node === stopped);
      const unexpected = attempts
        .filter((one) => !isExpected(one))
        .map(({ tool, status, text }) => [tool, status, text]);
      expect(unexpected, name).toEqual([]);
      console.log(
        `${name}: ${attempts.length} calls, the slowest ${Math.round(Math.max(...attempts.map(({ ms }) => ms)))} ms`,
      );
    }
  }
  await load.stop();

  expect(new Set(load.acknowledged.map(({ tool }) => tool)).size).toBe(4);
  expect(await auditWrites(load, workspace)).toEqual([]);
  await eventually(() => auditDeliveries(load, receiver, secret)).toEqual([]);
  // Only once no job is left is it certain that nothing more will be sent.
  await eventually(() => database.sql("select name, state from svc_jobs.job")).toEqual([]);
  expect(await auditDeliveries(load, receiver, secret)).toEqual([]);
});
