import { createServer } from "node:net";
import { join } from "node:path";
import { Readable } from "node:stream";
import { describe, expect, onTestFinished, test } from "vitest";
import { askClamd } from "../../../../handlers/artifacts/scan/clamd.ts";
import { readsThisMuch } from "../../../../handlers/artifacts/scan/clamd-reach.ts";
import { scratchFolder } from "../../../support/folders.ts";
import { useServer } from "../../../support/server.ts";
import { png, windowsProgram } from "./files.ts";
import { fileOf, finalized, SCAN } from "./steps.ts";

/** A socket that does `act` once it has a whole stream, or with `isHasty` at the first bytes. */
async function scripted(act, { path = join(scratchFolder(), "s"), isHasty = false } = {}) {
  const server = createServer((socket) => {
    socket.on("error", () => {});
    if (isHasty) return socket.once("data", () => act(socket.pause()));
    let received = Buffer.alloc(0);
    socket.on("data", (chunk) => {
      received = Buffer.concat([received, chunk]);
      for (let at = "zINSTREAM\0".length; at + 4 <= received.length; at += 4 + received.readUInt32BE(at))
        if (received.readUInt32BE(at) === 0) return act(socket);
    });
  });
  await new Promise((resolve) => server.listen(path, resolve));
  onTestFinished(() => void server.close());
  return { url: `unix://${path}` };
}

const says = (reply) => (socket) => socket.end(reply);
const OK = says("stream: OK\0");
const content = (chunks = 1) => Readable.from(Array(chunks).fill(Buffer.alloc(65_536)));

test.each([
  ["stream: OK\0", { kind: "ok" }],
  ["stream: Test.OK FOUND\0", { kind: "found", name: "Test.OK" }],
  ["stream: Heuristics.Limits.Exceeded.MaxFileSize FOUND\0", { kind: "too_large" }],
  ["INSTREAM size limit exceeded. ERROR\0", { kind: "too_large" }],
])("the reply %j is understood", async (reply, answer) => {
  expect(await askClamd(await scripted(says(reply)), content())).toEqual(answer);
});

test.each(["", "stream: OK", "OK\0", "stream: Can't allocate memory ERROR\0", "HTTP/1.1 200 OK\r\n\r\n"])(
  "the reply %j is no verdict",
  async (reply) => {
    await expect(askClamd(await scripted(says(reply)), content())).rejects.toThrow(/clamd/);
  },
);

test("neither silence nor an OK before the end of the file is a verdict", async () => {
  await expect(askClamd({ ...(await scripted(() => {})), patienceMs: 50 }, content())).rejects.toThrow(
    "in time",
  );
  await expect(askClamd(await scripted(OK, { isHasty: true }), content(200))).rejects.toThrow("no verdict");
});

test("a daemon whose limit cannot be learned is believed up to the usual one", async () => {
  const clamd = await scripted(OK);
  expect([await readsThisMuch(clamd, 2 ** 20), await readsThisMuch(clamd, 26 * 2 ** 20)]).toEqual([
    true,
    false,
  ]);
});

describe("an upload", () => {
  const path = join(scratchFolder(), "clamd");
  const server = useServer({ env: { SVC_CLAMD_URL: `unix://${path}` } });
  const queued = (workspace) =>
    server.sql(
      `select extract(epoch from start_after - created_on)::int as pause from svc_jobs.job
      where name = $1 and data->>'workspaceId' = $2`,
      SCAN,
      workspace.id,
    );
  const afterFailures = (workspace, failures) =>
    server.sql(
      `update svc_jobs.job set data = jsonb_set(data, '{data,failures}', '${failures}')
      where name = $1 and data->>'workspaceId' = $2`,
      SCAN,
      workspace.id,
    );

  test("waits while the scanner is down, with short pauses, and is released when it is back", async () => {
    const workspace = await server.workspace();
    const upload = await finalized(workspace, png);
    for (let round = 0; round < 8; round++) await server.runJobs(workspace, SCAN);
    expect([(await upload.status()).phase, await queued(workspace)]).toEqual(["processing", [{ pause: 2 }]]);

    await scripted(OK, { path });
    await server.runJobs(workspace, SCAN);
    expect((await fileOf(workspace, await upload.status())).content_type).toBe("image/png");
  });

  test("is held once its retries are spent", async () => {
    const workspace = await server.workspace();
    const upload = await finalized(workspace, "text");
    await afterFailures(workspace, 299);
    await server.runJobs(workspace, SCAN);
    expect(await queued(workspace)).toEqual([{ pause: 60 }]);
    await server.runJobs(workspace, SCAN);
    expect(await upload.status()).toMatchObject({
      phase: "failed",
      reason: expect.stringContaining("no verdict"),
    });
    expect(await queued(workspace)).toEqual([]);
  });

  test("that clamd passes is still screened", async () => {
    await scripted(OK, { path });
    expect((await (await server.workspace()).upload("a", windowsProgram)).reason).toBe(
      "It is an executable.",
    );
  });
});
