import { beforeAll, beforeEach, expect, test } from "vitest";
import { startWorker } from "../../../runtime/core/jobs/worker.ts";
import { claimQueries } from "../../../runtime/jobs/claim.ts";
import { JobQueue } from "../../../runtime/jobs/queue.ts";
import { query } from "../../../runtime/storage/driver.ts";
import { useServer } from "../../support/server.ts";
import { catalogWith, recordingJob } from "./support.ts";

const job = recordingJob("turns.work", { concurrency: 3, workspaceConcurrency: 2 });
const server = useServer({ catalog: catalogWith(job) });
const workspaces = {};
beforeAll(async () => {
  for (const name of "abc") workspaces[name] = (await server.workspace()).id;
});
beforeEach(() => server.sql("delete from svc_jobs.job"));

/** Queues jobs such as `a1`, whose letter names their workspace. They are due at once. */
async function queue(labels, options) {
  const { database, queue } = server.services;
  const id = workspaces[labels[0][0]];
  await database.transaction(id, async (transaction) => {
    for (const label of labels) queue.enqueuer(transaction, id)(job, label, options);
  });
  if (!options) await server.hurry({ id }, job.name);
}
const numbered = (letter, length) => Array.from({ length }, (_, index) => `${letter}${index + 1}`);
const labelsOf = (attempts) => attempts.map(({ data }) => data);
const newNode = () => JobQueue.open(server.services.database, [job]);

async function drain(node, afterEach) {
  const started = [];
  for (let next = await node.fetch(job.name, 1); next.length > 0; next = await node.fetch(job.name, 1)) {
    started.push(...labelsOf(next));
    await afterEach?.(started.length);
  }
  return started.join(" ");
}

test("workspaces take turns, each in its own order, and one whose jobs are not due has none", async () => {
  await queue(numbered("a", 5));
  await queue(numbered("b", 2));
  await queue(["c1"], { delaySeconds: 3600 });
  expect(await drain(await newNode())).toBe("a1 b1 a2 b2 a3 a4 a5");
});

test("a steady stream of new jobs does not starve a backlog", async () => {
  await queue(numbered("a", 3));
  const stream = (count) => count < 5 && queue([`b${count}`]);
  expect(await drain(await newNode(), stream)).toBe("a1 b1 a2 b2 a3 b3 b4");
});

test("free slots go to whoever is running the fewest, and to nobody beyond their share", async () => {
  for (const letter of "abc") await queue(numbered(letter, 6));
  const { a, b } = workspaces;
  const node = await newNode();
  expect(labelsOf(await node.fetch(job.name, 4, [a, a, b], 9))).toEqual(["c1", "b1", "c2", "a1"]);
  expect(labelsOf(await node.fetch(job.name, 9, [a, a, a, b], 2))).toEqual(["c3", "b2", "c4"]);
});

test("several servers each take turns, and start no job twice", async () => {
  await queue(numbered("a", 12));
  await queue(numbered("b", 2));
  const orders = await Promise.all([await newNode(), await newNode()].map((node) => drain(node)));
  const started = orders.join(" ").trim().split(" ");
  expect(started.sort()).toEqual([...numbered("a", 12), "b1", "b2"].sort());
  // A server may pass over a job that the other has locked for a moment.
  for (const order of orders) expect(order.split(" ").slice(6).join()).not.toContain("b");
});

test("a workspace's long jobs leave a slot free, in which another's job starts at once", async () => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  job.during = () => held;
  await queue(numbered("a", 4));
  const worker = startWorker(server.services, [job]);
  const started = () => expect.poll(() => labelsOf(job.runs), { timeout: 30_000 });
  await started().toEqual(["a1", "a2"]);
  await queue(["b1"]);
  await started().toEqual(["a1", "a2", "b1"]);
  release();
  await started().toEqual(["a1", "a2", "b1", "a3", "a4"]);
  await worker.stop();
});

test("a job that yields its slot goes on after another workspace's, and before its own next", async () => {
  const steps = [];
  async function run(label, ctx) {
    steps.push(`${label}${ctx.isLastAttempt ? " for the last time" : ""}`);
    if (steps.length === 1) steps.push(`yields: ${ctx.yieldSlot()}`);
  }
  await queue(numbered("a", 2));
  await queue(["b1"]);
  await server.sql("update svc_jobs.job set retry_limit = 1");
  const services = { ...server.services, queue: await newNode() };
  const worker = startWorker(services, [{ ...job, concurrency: 1, run }]);
  await expect.poll(() => steps, { timeout: 30_000 }).toEqual(["a1", "yields: true", "b1", "a1", "a2"]);
  await worker.stop();
});

test.each(["as installed", "after an upgrade"])("starting a job reads few rows %s", async (when) => {
  // Postgres does not use an index that was built over old versions of rows until all older transactions have ended.
  await server.sql("truncate svc_jobs.job");
  await queue(numbered("a", 300));
  await queue(["b1"]);
  if (when === "after an upgrade") await server.sql("drop index svc_jobs.job_turns");
  const node = await newNode();
  expect(labelsOf(await node.fetch(job.name, 3))).toEqual(["a1", "b1", "a2"]);
  await queue(["b2"]);
  const [{ partition }] = await server.sql(
    "select partition_name as partition from svc_jobs.queue where name = $1",
    job.name,
  );
  const [settings, { text, values }] = claimQueries({
    ...{ partition, batchSize: 2, share: 2 },
    ...{ after: workspaces.c, running: [] },
  });
  const explain = query(`explain (analyze, format json) ${text}`, ...values);
  const [, { rows }] = await server.services.database.driver.batch([settings, explain]);
  const rowsRead = ({ Plans = [], ...node }) =>
    Plans.reduce(
      (sum, child) => sum + rowsRead(child),
      node["Relation Name"]
        ? (node["Actual Rows"] + (node["Rows Removed by Filter"] ?? 0)) * node["Actual Loops"]
        : 0,
    );
  expect(rowsRead(rows[0][0][0].Plan)).toBeLessThan(20);
});
