import { readdirSync } from "node:fs";
import { startTestServer } from "svc/testing";
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { runJobs, runSchedule } from "../../runtime/testing/jobs.ts";
import { createClient } from "../fixture/generated/client.ts";
import { scratchFolder } from "../support/folders.ts";
import { countRuns } from "../support/probe.ts";
import { useServer } from "../support/server.ts";
import { catalogWith, recordingJob } from "./jobs/support.ts";

describe("a test server", () => {
  const options = {
    createClient,
    root: new URL("../fixture", import.meta.url),
    env: { SVC_LOG_LEVEL: "silent" },
  };
  const temporary = scratchFolder();
  let server;
  let workspace;
  let client;
  beforeAll(async () => {
    vi.stubEnv("TMPDIR", temporary).stubEnv("DATABASE_URL", "not to be read");
    server = await startTestServer(options).finally(vi.unstubAllEnvs);
  });
  afterAll(() => server.close());
  beforeEach(async () => {
    workspace = await server.workspace();
    client = workspace.owner.client;
  });
  const newNote = async (title) => (await client.lab_create_note({ title })).data.note;
  const read = async ({ id }) => (await client.lab_get_note({ note_id: id })).data.note;

  test("has members of any role, with chosen scopes and modules", async () => {
    const codeFor = async (rights) =>
      (await (await workspace.member(rights)).client.lab_create_note.attempt({ title: "Hi" })).error?.code;
    expect(await codeFor()).toBeUndefined();
    expect(await codeFor({ role: "admin", scopes: ["lab.notes.read"] })).toBe("SCOPE_REQUIRED");
    expect(await codeFor({ role: "viewer", scopes: ["lab.notes.write"] })).toBe("FORBIDDEN");
    expect(await codeFor({ deniedModules: ["lab"] })).toBe("FORBIDDEN");
    await expect(workspace.member({ scopes: ["lab.note.read"] })).rejects.toThrow(
      "Did you mean lab.notes.read?",
    );

    const viewer = await workspace.member({ role: "viewer" });
    expect((await viewer.client.whoami()).data.member).toMatchObject({ id: viewer.id, role: "viewer" });
    await expect(viewer.inConsole("workspace_member_set", { email: viewer.email })).rejects.toMatchObject({
      code: "FORBIDDEN",
    });
  });

  test("runs an approved undo to its end", async () => {
    const { receipt } = (await client.van_create({ plate: "AB 12" })).data;
    const { approval } = (await client.change_propose_undo({ receipt_ids: [receipt.id] })).data;
    expect(await workspace.approve(approval)).toMatchObject({
      state: "executed",
      result: { undo: { status: "completed", counts: { removed: 1 } } },
    });
    expect((await client.van_list()).data.vans).toEqual([]);
  });

  test("decides cards as the owner, and carries out only the one that is approved", async () => {
    const note = await newNote("Old");
    const propose = async (title) =>
      (await client.lab_propose_note_rename({ note_id: note.id, title })).data.approval;
    const [first, second] = [await propose("First"), await propose("Second")];
    expect(await workspace.reject(first, "No.")).toMatchObject({ state: "rejected", reason: "No." });
    expect(await workspace.approve(second)).toMatchObject({
      state: "executed",
      decided_by: workspace.owner.email,
      result: { note: { title: "Second" } },
    });
    await expect(workspace.approve(first)).rejects.toThrow("rejected already");
    await expect((await server.workspace()).approve(await propose("Third"))).rejects.toMatchObject({
      code: "NOT_FOUND",
    });
  });

  test("runs jobs only when asked, throws a job's failure, and tries it again at the next call", async () => {
    const note = await newNote("Tag me");
    const cause = new Error("Not this time");
    countRuns("job", (count) => count === 1 && Promise.reject(cause));
    expect(await (await server.workspace()).runJobs()).toEqual([]);
    await expect(workspace.runJobs()).rejects.toMatchObject({
      message: expect.stringContaining("lab.tag_note"),
      cause,
    });
    expect((await read(note)).tags).toEqual([]);
    expect(await workspace.runJobs()).toEqual(["lab.tag_note"]);
    expect((await read(note)).tags).toEqual(["seen"]);
  });

  test.each([
    [{ env: { DATABASE_URL: "anything" } }, "Take DATABASE_URL out"],
    [{ env: { SVC_RATE_LIMIT: "many" } }, "SVC_RATE_LIMIT must be"],
    [{ createClient: undefined }, "needs { createClient }"],
  ])("is refused with %j", async (changes, message) => {
    await expect(startTestServer({ ...options, ...changes })).rejects.toThrow(message);
  });

  test("leaves no folder or listener behind", async () => {
    expect(readdirSync(temporary)).toHaveLength(1);
    await server.close();
    expect(readdirSync(temporary)).toEqual([]);
    await expect(client.whoami()).rejects.toMatchObject({ code: "CONNECTION_FAILED" });
  });
});

describe("jobs on demand", () => {
  const plain = recordingJob("testing.plain");
  const leapDay = recordingJob("testing.leap_day", { schedule: "0 8 29 2 *", timeZone: "Asia/Tokyo" });
  const server = useServer({ catalog: catalogWith(plain, leapDay) });

  test("delayed ones run in order of their time, once that is brought near enough", async () => {
    const workspace = await server.workspace();
    const { database, queue } = server.services;
    await database.transaction(workspace.id, async (transaction) => {
      const enqueue = queue.enqueuer(transaction, workspace.id);
      for (const delaySeconds of [7200, 0, 3600])
        enqueue(plain, delaySeconds, { delaySeconds, key: `${delaySeconds}` });
      enqueue(plain, "a duplicate", { key: "7200" });
    });
    const run = (selection) => runJobs(server.services, workspace.id, selection);
    expect(await run({ name: leapDay.name })).toEqual([]);
    expect(await run({ advanceSeconds: 1800 })).toEqual([plain.name]);
    await run({ advanceSeconds: 5400 });
    expect(plain.runsIn(workspace)).toEqual([0, 3600, 7200]);
    await expect(run({ name: "testing.plan" })).rejects.toThrow("No job is named");
    await expect(run({ advanceSeconds: -1 })).rejects.toThrow("from 0 up");
  });

  test("a schedule runs for its next time, or for a given one", async () => {
    const workspace = await server.workspace();
    await runSchedule(server.services, workspace.id, leapDay.name);
    await runSchedule(server.services, workspace.id, leapDay.name, new Date("2030-01-01Z"));
    expect(leapDay.runsIn(workspace)).toEqual([
      { dueAt: expect.stringMatching(/-02-28T23:00:00.000Z$/) },
      { dueAt: "2030-01-01T00:00:00.000Z" },
    ]);
    await expect(runSchedule(server.services, workspace.id, plain.name)).rejects.toThrow(
      "No job with a schedule",
    );
  });
});
