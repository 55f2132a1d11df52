import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { startWorker } from "../../../runtime/core/jobs/worker.ts";
import { mergeProjects } from "../../../runtime/core/merge-projects.ts";
import { endSuspension, SUSPEND } from "../../../runtime/identity/suspension.ts";
import { lastDueTime, scheduler, WORKSPACES_A_BATCH } from "../../../runtime/jobs/schedule.ts";
import { projects } from "../../support/projects.ts";
import { useServer } from "../../support/server.ts";
import { catalogWith, recordingJob, runDueJobs } from "./support.ts";

// No new time in this schedule comes while the tests run.
const job = recordingJob("schedule.leap_day", { schedule: "0 8 29 2 *" });
const server = useServer({ catalog: catalogWith(job) });
const dueAt = lastDueTime(job, new Date(0), new Date());
const OLD = "created_at = '2000-01-01Z'";
const COUNT = WORKSPACES_A_BATCH + 2;
let ids;

// Workspaces that other tests made are newer than the due time, and so get no run.
beforeAll(async () => {
  const rows = await server.sql(
    `insert into svc_workspaces (id, org, name, plan, created_at)
    select gen_random_uuid(), 'old' || n, 'Old', 'pro', '2000-01-01Z' from generate_series(1, ${COUNT}) n returning id`,
  );
  ids = rows.map(({ id }) => id).sort();
  await server.workspace();
});
const forget = async () => {
  await server.sql("delete from svc_jobs.job");
  await server.sql("delete from svc_installation where name ~ '^schedule:'");
};
beforeEach(forget);
afterAll(async () => {
  await forget();
  await server.sql(`delete from svc_workspaces where ${OLD}`);
});

/** Makes it so that the schedule was deployed long ago, and no worker has run since. */
async function missTimes() {
  await scheduler(server.services, job)();
  await server.sql(`update svc_installation set value = (value::jsonb || '{"through": "2001-01-01Z"}')::text
    where name ~ '^schedule:'`);
}
const queued = async () =>
  (await server.sql("select data from svc_jobs.job order by data->>'workspaceId'")).map(({ data }) => data);
const oneForEach = () => ids.map((workspaceId) => ({ workspaceId, data: { dueAt } }));

test("a new or changed schedule waits for its next time", async () => {
  await scheduler(server.services, job)();
  expect(await queued()).toEqual([]);
  for (const change of [{ schedule: "0 9 29 2 *" }, { timeZone: "Asia/Tokyo" }]) {
    await missTimes();
    await scheduler(server.services, { ...job, ...change })();
    expect(await queued()).toEqual([]);
  }
});

test("however many servers look and times were missed, each workspace gets one run", async () => {
  await missTimes();
  await Promise.all([1, 2, 3, 4].map(() => scheduler(server.services, job)()));
  await scheduler(server.services, job)();
  expect(await queued()).toEqual(oneForEach());
});

test("a server that fails partway leaves the other workspaces to the next", async () => {
  await missTimes();
  const { database, queue } = server.services;
  const enqueuer = (transaction, id) =>
    id === ids.at(-1) ? expect.fail("Lost") : queue.enqueuer(transaction, id);
  await expect(scheduler({ database, queue: { enqueuer } }, job)()).rejects.toThrow("Lost");
  expect(await queued()).toHaveLength(WORKSPACES_A_BATCH);
  await scheduler(server.services, job)();
  expect(await queued()).toEqual(oneForEach());
});

test("a restore queues nothing until it is resumed, and then a worker catches up", async () => {
  await missTimes();
  await server.sql(`delete from svc_workspaces where ${OLD} and id > $1`, ids[1]);
  await server.sql(SUSPEND.text);
  await scheduler(server.services, job)().finally(() => endSuspension(server.services.database));
  expect(await queued()).toEqual([]);

  const worker = startWorker(server.services);
  await expect
    .poll(() => ids.slice(0, 2).map((id) => job.runsIn({ id })), { timeout: 30_000 })
    .toEqual([[{ dueAt }], [{ dueAt }]])
    .finally(worker.stop);
});

test("runs that nobody takes do not pile up", async () => {
  job.runs.length = 0;
  for (const _ of [1, 2]) {
    await missTimes();
    await scheduler(server.services, job)();
  }
  await runDueJobs(server.services);
  expect(job.runsIn({ id: ids[0] })).toEqual([{ dueAt }]);
});

test.each([
  ["*/30 2 * * *", "2026-03-07T07:30Z", "2026-03-08T07:40Z", undefined],
  ["30 2 * * *", "2026-03-07T07:30Z", "2026-03-08T07:40Z", "2026-03-08T07:00:00.000Z"],
  ["* * * * *", "2001-01-01T00:00Z", "2026-05-05T08:00Z", "2026-05-05T08:00:00.000Z"],
  ["* * * * *", "2001-01-01T00:00Z", "2026-05-05T07:59:58Z", "2026-05-05T07:59:00.000Z"],
  ["* * * * *", "2001-01-01T00:00Z", "2026-05-05T07:59:59.500Z", "2026-05-05T07:59:00.000Z"],
  ["*/5 * * * *", "2026-10-01T00:00Z", "2026-11-01T05:42Z", "2026-11-01T05:40:00.000Z"],
  ["*/5 * * * *", "2026-10-01T00:00Z", "2026-11-01T06:42Z", "2026-11-01T06:40:00.000Z"],
])("%s in New York, last run at %s, is due at %s for %s", (schedule, since, now, due) => {
  expect(lastDueTime({ schedule, timeZone: "America/New_York" }, new Date(since), new Date(now))).toBe(due);
});

test.each([
  ["0 8 * * *", undefined, "2026-03-07T09:00Z", ["03-08T08:00", "03-09T08:00"]],
  // Clocks go forward on 8 March, which has no 02:30, and back on 1 November, which has 01:30 twice.
  ["0 8 * * *", "America/New_York", "2026-03-07T09:00Z", ["03-07T13:00", "03-08T12:00"]],
  ["30 2 * * *", "America/New_York", "2026-03-07T09:00Z", ["03-08T07:00", "03-09T06:30"]],
  // In Chile it is midnight that is skipped.
  ["@daily", "America/Santiago", "2026-09-05T09:00Z", ["09-06T04:00", "09-07T03:00"]],
  ["30 1 * * *", "America/New_York", "2026-10-31T09:00Z", ["11-01T05:30", "11-02T06:30"]],
  ["30 1,13 * * *", "America/New_York", "2026-11-01T00:00Z", ["11-01T05:30", "11-01T18:30"]],
  ["30 2,14 * * *", "America/New_York", "2026-03-08T00:00Z", ["03-08T07:00", "03-08T18:30"]],
  ["30 * * * *", "America/New_York", "2026-11-01T05:00Z", ["11-01T05:30", "11-01T06:30", "11-01T07:30"]],
])("%s in %s from %s is due at %j", (schedule, timeZone, start, expected) => {
  const times = [];
  for (let now = Date.parse(start); times.length < expected.length; now += 30 * 60_000) {
    const due = lastDueTime({ schedule, timeZone }, new Date(times.at(-1) ?? start), new Date(now));
    if (due) times.push(due);
  }
  expect(times.map((time) => time.slice(5, 16))).toEqual(expected);
});

test.each([
  [{ schedule: "" }, "five"],
  [{ schedule: "0 8 * *" }, "five"],
  [{ schedule: "0 0 8 * * 1" }, "5 parts"],
  [{ schedule: "2030-01-01T08:00:00" }, "five fields"],
  [{ schedule: "0 25 * * *" }, "hour: 25"],
  [{ schedule: "0 0 30 2 *" }, "no time that ever comes"],
  [{ schedule: "@often" }, "@often"],
  [{ schedule: "@daily", timeZone: "Mars/Olympus" }, "time zone specified: Mars/Olympus"],
])("%j is refused at start", (options, reason) => {
  const contributions = [{ jobs: [recordingJob("shop.digest", options)] }];
  const start = () => mergeProjects([projects[0], { ...projects[1], contributions }]);
  expect(start).toThrow("The job shop.digest has a bad schedule");
  expect(start).toThrow(reason);
});

test("a scheduled job that the queue would never take is refused at start", () => {
  const jobs = [recordingJob("shop.digest", { schedule: "@weekly", timeoutSeconds: 86_400 })];
  const start = () => mergeProjects([projects[0], { ...projects[1], contributions: [{ jobs }] }]);
  expect(start).toThrow("The job shop.digest needs a timeoutSeconds or a leaseSeconds from 1 to 86399.");
});
