import { randomBytes } from "node:crypto";
import { Readable } from "node:stream";
import { describe, expect, onTestFinished, test } from "vitest";
import { askClamd } from "../../../../handlers/artifacts/scan/clamd.ts";
import { MARKER, startClamd } from "../../../support/clamd.ts";
import { scratchFolder } from "../../../support/folders.ts";
import { freePorts } from "../../../support/ports.ts";
import { lacks } from "../../../support/programs.ts";
import { startServer } from "../../../support/server.ts";
import { eventually } from "../../webhooks/support.ts";
import { zip } from "./files.ts";
import { finalized } from "./steps.ts";

const MIB = 2 ** 20;
const marked = (size) => Buffer.concat([Buffer.alloc(size - MARKER.length, "x"), Buffer.from(MARKER)]);
const BZIP2_OF_TEXT = Buffer.from(
  "QlpoOTFBWSZTWUW93h8AAACVgEAACAAiBQRAIAAxDAggM0jGayQ8XckU4UJBFvd4fA==",
  "base64",
);
const BZIP2_OF_MARKER = Buffer.from(
  "QlpoOTFBWSZTWdlWtFUAAAMRgEAAJ07eACAAIiaYmmaagpgAAbx2hgKlbBCLcl2g+OYhDpSMvxdyRThQkNlWtFU=",
  "base64",
);

async function workspaceWith({ clamdUrl, work }) {
  const server = await startServer({ env: { SVC_CLAMD_URL: clamdUrl }, work });
  onTestFinished(() => server.close());
  return server.workspace();
}

const socketUrl = () => `unix://${scratchFolder()}/s`;

describe.skipIf(lacks("clamd"))("the real clamd", () => {
  test("over TCP, releases a file that waited for it, and holds what it knows", async () => {
    const clamdUrl = `tcp://127.0.0.1:${(await freePorts(1))[0]}`;
    const workspace = await workspaceWith({ clamdUrl, work: true });
    const waiting = await finalized(workspace, "Clean text");
    expect((await waiting.status()).phase).toBe("processing");
    await startClamd(clamdUrl);
    await eventually(waiting.status).toMatchObject({ phase: "ready" });

    for (const content of [MARKER, zip({ a: marked(MIB) })])
      expect((await workspace.upload("a", content)).reason).toBe(
        'The virus scanner found "Svc.Marker.UNOFFICIAL".',
      );
    expect((await workspace.upload("empty", "")).phase).toBe("ready");
  });

  test.each(["no", "yes"])(
    "with AlertExceedsMax %s, releases nothing that it did not read",
    async (alerts) => {
      const clamdUrl = socketUrl();
      await startClamd(clamdUrl, ["MaxFileSize 1M", "StreamMaxLength 3M", `AlertExceedsMax ${alerts}`]);
      const workspace = await workspaceWith({ clamdUrl });
      if (alerts === "no")
        expect(await askClamd({ url: clamdUrl }, Readable.from([marked(MIB + 1)]))).toEqual({ kind: "ok" });

      expect((await workspace.upload("a", Buffer.alloc(MIB, "x"))).phase).toBe("ready");
      for (const content of [marked(MIB + 1), zip({ a: marked(2 * MIB) }), marked(12 * MIB)])
        expect((await workspace.upload("a", content)).reason).toMatch(
          /more than the virus scanner is set to read/,
        );
    },
  );

  test("says OK of an archive that it read only in part, so its OK releases no closed archive", async () => {
    const clamdUrl = socketUrl();
    await startClamd(clamdUrl, ["AlertExceedsMax yes"]);
    const workspace = await workspaceWith({ clamdUrl });
    expect((await workspace.upload("a", BZIP2_OF_MARKER)).reason).toMatch(/found "Svc.Marker/);

    // Parallel compressors write one stream after another, and every unpacker reads them all.
    const twoStreams = Buffer.concat([BZIP2_OF_TEXT, BZIP2_OF_MARKER]);
    expect(await askClamd({ url: clamdUrl }, Readable.from([twoStreams]))).toEqual({ kind: "ok" });
    expect((await workspace.upload("a", twoStreams)).reason).toMatch(/^It is a bzip2 archive.* Unpack it/);
  });

  test("with the manual's settings, passes 100 MiB", async () => {
    const clamdUrl = socketUrl();
    await startClamd(clamdUrl, [
      "StreamMaxLength 110M",
      "MaxFileSize 400M",
      "MaxScanSize 1000M",
      "AlertExceedsMax yes",
    ]);
    const content = Buffer.alloc(100 * MIB, randomBytes(999).toString("base64"));
    expect((await (await workspaceWith({ clamdUrl })).upload("a", content)).phase).toBe("ready");
  });
});
