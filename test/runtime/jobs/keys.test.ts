import { randomBytes } from "node:crypto";
import { beforeEach, describe, expect, test } from "vitest";
import { runAttempt } from "../../../runtime/core/jobs/worker.ts";
import { query } from "../../../runtime/storage/driver.ts";
import { onPostgres } from "../../support/postgres.ts";
import { useServer } from "../../support/server.ts";
import { catalogWith, recordingJob, runDueJobs } from "./support.ts";

const job = recordingJob("keys.refresh");
const other = recordingJob("keys.other");
const server = useServer({ catalog: catalogWith(job, other) });
let workspace;
beforeEach(async () => {
  workspace = await server.workspace();
  job.during = undefined;
  await server.sql("delete from svc_jobs.job");
});

/** `work` gets `enqueue`, and a function that sends what has been queued so far without committing it. */
const inTransaction = (work, { id } = workspace, isolation = undefined) =>
  server.services.database.transaction(
    id,
    async (transaction) =>
      work(server.services.queue.enqueuer(transaction, id), () => transaction.run(query("select 1"))),
    isolation,
  );
const queue = (data, options = { key: "k" }, where = workspace) =>
  inTransaction((enqueue) => enqueue(job, data, options), where);
const runDue = async () => {
  await runDueJobs(server.services);
  return job.runsIn(workspace);
};

test("of the jobs that wait with one key, only the first runs", async () => {
  await inTransaction((enqueue) => [1, 2, 3, 4, 5].map((data) => enqueue(job, data, { key: "k" })));
  await queue(6);
  expect(await runDue()).toEqual([1]);
  expect(await server.sql("select from svc_jobs.job")).toEqual([]);
  await queue(7);
  expect(await runDue()).toEqual([1, 7]);
});

test("another key, job or workspace is no duplicate, and nor is a job without a key", async () => {
  const elsewhere = await server.workspace();
  const long = randomBytes(10_000).toString("hex");
  for (const [data, key] of ["k", "K", "", "", long, long, undefined, undefined].entries())
    await queue(data, { key });
  await queue("elsewhere", { key: "k" }, elsewhere);
  await inTransaction((enqueue) => enqueue(other, "other", { key: "k" }));
  expect((await runDue()).sort()).toEqual([0, 1, 2, 4, 6, 7]);
  expect([job.runsIn(elsewhere), other.runsIn(workspace)]).toEqual([["elsewhere"], ["other"]]);
});

test("a duplicate does not bring a delayed job forward", async () => {
  await queue(1, { key: "k", delaySeconds: 3600 });
  await queue(2);
  expect(await runDue()).toEqual([]);
  await server.hurry(workspace, job.name);
  expect(await runDue()).toEqual([1]);
});

test("a job that is queued while the first is running runs too", async () => {
  job.during = () => job.runsIn(workspace).length === 1 && queue(2);
  await queue(1);
  expect(await runDue()).toEqual([1, 2]);
});

test("a job that failed is retried, and drops none that came after its start", async () => {
  job.during = async () => {
    job.during = undefined;
    await queue(2);
    throw new Error("Not this time");
  };
  await queue(1);
  await expect(runDue()).rejects.toThrow("Not this time");
  await queue(3);
  await server.hurry(workspace, job.name);
  expect((await runDue()).sort()).toEqual([1, 1, 2]);
});

test("a job whose worker died before starting it still runs, once", async () => {
  await queue(1);
  await server.hurry(workspace, job.name);
  expect(await server.services.queue.fetch(job.name, 1)).toHaveLength(1);
  await queue(2);
  expect(await runDue()).toEqual([]);
  await server.services.queue.recoverAll();
  await server.hurry(workspace, job.name);
  expect(await runDue()).toEqual([1]);
});

describe.runIf(onPostgres)("at the same time", () => {
  test.each(["read committed", "repeatable read"])(
    "two transactions in %s take two keys in opposite orders, and neither waits",
    async (isolation) => {
      await inTransaction(
        async (first, sendFirst) => {
          first(job, "a", { key: "a" });
          await sendFirst();
          const both = (second) => ["b", "a"].map((key) => second(job, key, { key }));
          await inTransaction(both, workspace, isolation);
          first(job, "b", { key: "b" });
        },
        workspace,
        isolation,
      );
      expect((await runDue()).sort()).toEqual(["a", "b"]);
    },
  );

  test("a job is kept if the first one starts before its transaction commits", async () => {
    await queue(1);
    await inTransaction(async (enqueue, send) => {
      enqueue(job, 2, { key: "k" });
      await send();
      expect(await runDue()).toEqual([1]);
    });
    expect(await runDue()).toEqual([1, 2]);
  });

  test("workers that each hold a duplicate run one of them", async () => {
    const keys = ["a", "b", "c", "d", "e"];
    const { services } = server;
    await Promise.all(keys.flatMap((key) => Array.from({ length: 12 }, () => queue(key, { key }))));
    await server.hurry(workspace, job.name);
    const attempts = await services.queue.fetch(job.name, 50);
    expect(attempts).toHaveLength(50);
    await Promise.all(
      attempts.map((attempt) => runAttempt(services, job, attempt, new AbortController().signal)),
    );
    expect((await runDue()).sort()).toEqual(keys);
  });
});
