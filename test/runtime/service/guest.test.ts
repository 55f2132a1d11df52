import { join } from "node:path";
import { expect, test } from "vitest";
import { embeddedSettings, migratedDatabaseSettings } from "../../support/database.ts";
import { folderWithPackage, PACKAGE_ROOT, scratchFolder } from "../../support/folders.ts";
import { start } from "../../support/processes.ts";

const HOST = `
import assert from "node:assert/strict";
import { cachedDataVersionTag } from "node:v8";

const EVENTS = ["SIGINT", "SIGTERM", "SIGHUP", "uncaughtException", "unhandledRejection"];
const state = () => ({
  globals: [Request, Response, Headers, fetch],
  listeners: EVENTS.map((event) => process.listenerCount(event)),
  v8Flags: cachedDataVersionTag(),
  exitCode: process.exitCode,
});
const before = state();
const { createService } = await import("svc/service");

const [first, second] = JSON.parse(process.argv[2]).map((options) => createService(options));
await Promise.all([first.start(), second.start()]);
const get = (service, path) => service.fetch(new Request("http://localhost" + path));
const hasLab = async (service) => (await (await get(service, "/v1/scopes")).text()).includes("lab_create_note");
assert.deepEqual([await hasLab(first), await hasLab(second)], [true, false]);
await first.stop();
assert.deepEqual([(await get(first, "/ready")).status, (await get(second, "/ready")).status], [503, 200]);
assert.equal((await get(second, "/b/app/sign-in")).status, 200);
await second.stop();
assert.deepEqual(state(), before);
`;

test("two services in a plain Node program change nothing of it, and let it end by itself", async () => {
  const host = join(folderWithPackage({ "host.mjs": HOST }), "host.mjs");
  const services = [
    { root: join(PACKAGE_ROOT, "test/fixture"), publicUrl: "http://localhost/a", env: embeddedSettings() },
    {
      publicUrl: "http://localhost/b",
      env: { ...(await migratedDatabaseSettings()), SVC_METRICS_PORT: "0" },
    },
  ];
  const { code, stdout, stderr } = await start(process.execPath, [host, JSON.stringify(services)], {
    cwd: scratchFolder(),
  }).ended;
  expect({ code, stdout }, stderr).toEqual({ code: 0, stdout: "" });
  expect(stderr).toContain('"route":"/app/sign-in"');
});
