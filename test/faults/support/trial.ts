import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { startReceiver } from "../../support/receiver.ts";
import { eventually } from "./cluster.ts";
import { auditDeliveries, auditWrites } from "./ledger.ts";
import { startLoad } from "./load.ts";
import { choices, ROUNDS, SEED } from "./seed.ts";

export const TRIAL = `nothing acknowledged is lost or doubled (TEST_SEED=${SEED})`;
export const TRIAL_OPTIONS = { timeout: 180_000 + ROUNDS * 420_000 };

/**
 * Puts the nodes under load, strikes with each fault in a seeded order, and audits what is left. A fault lasts until
 * callers have felt it, so a server that hangs fails the test. It gives the node whose connections may be lost, if any.
 */
export async function runTrial(faults, stage) {
  const { database, nodes } = stage;
  const choose = choices("faults");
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
    for (const [name, strike] of choose.shuffled(Object.entries(faults))) {
      await sleep(500 + choose.below(1000));
      const during = watch();
      const stopped = await strike({ ...stage, ...during, workspace, load, choose, round });
      const mendedAt = performance.now();
      await watch().allServe();

      const attempts = load.attempts.slice(during.from);
      const slowest = Math.max(...attempts.map(({ ms }) => ms));
      const backIn = performance.now() - mendedAt;
      const refused = attempts.filter(({ status }) => status === 503).length;
      console.log(
        `${name}: ${attempts.length} calls, ${refused} refused, the slowest ${Math.round(slowest)} ms, back in ${Math.round(backIn)} ms`,
      );
      for (const attempt of attempts) attempt.fault = name;
      if (stopped) for (const attempt of attempts) attempt.mayBeLost = attempt.node === stopped;
    }
  }
  await load.stop();

  const isExpected = ({ status, mayBeLost }) =>
    status === 200 || status === 503 || (status === "lost" && mayBeLost);
  const unexpected = load.attempts.filter((one) => !isExpected(one));
  expect([
    ...new Set(unexpected.map(({ fault, tool, status, text }) => [fault, tool, status, text].join(", "))),
  ]).toEqual([]);
  expect(new Set(load.acknowledged.map(({ tool }) => tool)).size).toBe(4);
  expect(await auditWrites(load, workspace)).toEqual([]);
  await eventually(() => auditDeliveries(load, receiver, secret)).toEqual([]);
  // Only once no job is left is it certain that nothing more will be sent.
  const unfinished = "select name, state from svc_jobs.job where name ~ '^(webhooks|svc.dispatch)'";
  await eventually(() => database.sql(unfinished)).toEqual([]);
  expect(await auditDeliveries(load, receiver, secret)).toEqual([]);
  return { load, workspace };
}
