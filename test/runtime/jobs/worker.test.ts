import { expect, test, vi } from "vitest";
import { startWorker } from "../../../runtime/core/jobs/worker.ts";
import { onPostgres } from "../../support/postgres.ts";
import { countRuns, holdFirstRun } from "../../support/probe.ts";
import { useServer } from "../../support/server.ts";

const server = useServer({ work: true });
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

async function newNote(workspace) {
  const { note } = await workspace.ok("lab_create_note", { title: "Tag me" });
  return async () => (await workspace.ok("lab_get_note", { note_id: note.id })).note.tags;
}
const jobsOf = ({ id }) =>
  server.sql("select name, state from svc_jobs.job where data->>'workspaceId' = $1", id);

test("an event reaches a subscriber, whose job runs once in that workspace and is then gone", async () => {
  const workspace = await server.workspace();
  const tags = await newNote(workspace);
  await eventually(() => jobsOf(workspace)).toEqual([]);
  expect(await tags()).toEqual(["seen"]);
  expect(await workspace.rows("svc_outbox")).toMatchObject([{ dispatched_at: expect.any(String) }]);
});

test("a call that fails queues nothing", async () => {
  const workspace = await server.workspace();
  await workspace.call("lab_create_note", { title: "rejected" });
  expect(await jobsOf(workspace)).toEqual([]);
});

test("a job that throws is logged and runs again", async () => {
  const runs = countRuns("job", (count) => {
    if (count === 1) throw new Error("Not this time");
  });
  await eventually(await newNote(await server.workspace())).toEqual(["seen"]);
  expect([runs.count, server.logs.join().includes("Not this time")]).toEqual([2, true]);
});

test("a slow job holds up no other of its kind", async () => {
  const workspace = await server.workspace();
  const hold = holdFirstRun("job");
  const slow = await newNote(workspace);
  await hold.reached;
  for (let index = 0; index < 5; index++) await eventually(await newNote(workspace)).toEqual(["seen"]);
  expect(await slow()).toEqual([]);
  hold.release();
  await eventually(slow).toEqual(["seen"]);
});

test("an attempt that stalls past its time is replaced, and its own writes are refused", async () => {
  const workspace = await server.workspace();
  const hold = holdFirstRun("job");
  const tags = await newNote(workspace);
  await hold.reached;
  await server.services.queue.recoverAll();
  await eventually(tags).toEqual(["seen"]);

  hold.release();
  await eventually(() => server.logs.join()).toContain("StaleAttemptError");
  expect(await tags()).toEqual(["seen"]);
});

test.runIf(onPostgres)(
  "an attempt's open transaction keeps its job, and lets its lease be renewed",
  async () => {
    const workspace = await server.workspace();
    const hold = holdFirstRun("job");
    const tags = await newNote(workspace);
    await hold.reached;
    const { database, queue } = server.services;
    const OURS = "svc_jobs.job where name = 'lab.tag_note' and data->>'workspaceId' = $1";
    const [attempt] = await server.sql(
      `select id, name, retry_count as "retryCount" from ${OURS}`,
      workspace.id,
    );
    await database.transaction(workspace.id, async (transaction) => {
      expect(await queue.holds(transaction, attempt)).toBe(true);
      expect(await queue.renew(attempt)).toBe(true);
      expect(await server.sql(`select from ${OURS} for update skip locked`, workspace.id)).toEqual([]);
    });
    hold.release();
    await eventually(tags).toEqual(["seen"]);
  },
);

test("a recovery of dead attempts that has to wait is not joined by more", async () => {
  const recover = vi.fn(async () => {});
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const worker = startWorker({
    ...server.services,
    jobs: [],
    queue: { withDueJobs: async () => [], recover },
  });
  vi.advanceTimersByTime(30_000);
  const stopped = worker.stop();
  vi.useRealTimers();
  await stopped;
  expect(recover).toHaveBeenCalledOnce();
});
