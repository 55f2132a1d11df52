import { expect, test } from "vitest";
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
