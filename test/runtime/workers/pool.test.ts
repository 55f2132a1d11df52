import { tasksIn } from "svc/workers";
import { expect, test, vi } from "vitest";

const run = tasksIn(new URL("tasks.ts", import.meta.url));

test("a task runs in another process, which is used again and has none of the server's secrets", async () => {
  vi.stubEnv("SVC_SECRET_KEY", "secret");
  const first = await run("echo", { bytes: new Uint8Array([1, 2]) }).finally(vi.unstubAllEnvs);
  expect(first).toEqual({
    input: { bytes: new Uint8Array([1, 2]) },
    pid: expect.any(Number),
    key: undefined,
  });
  expect(first.pid).not.toBe(process.pid);
  await expect(run("refuse")).rejects.toMatchObject({ code: "NOT_FOUND", message: "Nothing is there." });
  expect((await run("echo")).pid).toBe(first.pid);
});

test("a task that never ends, hoards memory or dies takes no other with it", async () => {
  const outcomes = await Promise.allSettled([
    run("spin", undefined, { seconds: 0.2 }),
    run("hoard", undefined, { megabytes: 300 }),
    run("crash"),
    run("spin", undefined, { signal: AbortSignal.timeout(50) }),
    run("spin", undefined, { cpuSeconds: 0.1 }),
    run("rest", 500, { cpuSeconds: 0.4 }),
    run("echo", 1),
  ]);
  expect(outcomes).toMatchObject([
    { reason: { code: "PAYLOAD_TOO_LARGE", message: expect.stringContaining("0.2 seconds") } },
    { reason: { code: "PAYLOAD_TOO_LARGE", message: expect.stringContaining("300 MiB") } },
    { reason: { message: "The worker ended with 3 during crash." } },
    { reason: { name: "TimeoutError" } },
    { reason: { code: "PAYLOAD_TOO_LARGE", message: expect.stringContaining("0.1 seconds of processor") } },
    { status: "fulfilled" },
    { value: { input: 1 } },
  ]);
});

test.each(["SIGINT", "SIGTERM"])(
  "a task outlives a %s that is meant for the server's group",
  async (name) => {
    expect(await run("outlive", name)).toBe("finished");
  },
);

test("a workspace's task does not wait behind another's backlog", async () => {
  const ended = [];
  const rest = (workspaceId) => run("rest", 5, { workspaceId }).then(() => ended.push(workspaceId));
  await Promise.all([..."a".repeat(30), "b"].map(rest));
  expect(ended.indexOf("b")).toBeLessThan(15);
});
