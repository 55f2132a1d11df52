import { expect } from "vitest";
import { eventually } from "./cluster.ts";

async function restartPostgres({ cluster, allRefuse }, mode) {
  await cluster.postgres.stop(mode);
  await allRefuse();
  await cluster.postgres.start();
}

/** These strike with and without a pooler. */
export const COMMON_FAULTS = {
  async "kill -9 of a node"({ nodes, choose, since, load }) {
    const node = choose.oneOf(nodes);
    // Among these are writes at every stage, from unread to committed but unanswered.
    const target = load.attempts.length + choose.below(10);
    const surge = load.surge(10);
    await expect.poll(() => load.attempts.length, { timeout: 60_000, interval: 1 }).toBeGreaterThan(target);
    await node.stop("SIGKILL");
    await surge;
    await eventually(() => since("lost")).toContain(node);
    await node.start();
    return node;
  },

  async "SIGTERM to a node"({ nodes, choose }) {
    const node = choose.oneOf(nodes);
    expect((await node.stop("SIGTERM")).code).toBe(0);
    await node.start();
    return node;
  },

  "a restart of Postgres": (scene) => restartPostgres(scene, "fast"),

  "a crash of Postgres": (scene) => restartPostgres(scene, "immediate"),

  "a full pool": ({ database, load }) =>
    database.pool.begin(async (sql) => {
      await sql`lock table crm_clients`;
      const refused = await load.surge(100);
      expect(new Set(refused.map(({ status }) => status))).toEqual(new Set([503]));
    }),
};
