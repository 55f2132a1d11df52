import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { s3Store } from "../../../runtime/blobs/s3-store.ts";
import { readSettings } from "../../../runtime/settings/index.ts";
import { windowsProgram } from "../../handlers/artifacts/uploads/files.ts";
import { fileOf, filesIn, presign } from "../../handlers/artifacts/uploads/steps.ts";
import { scratchFolder, writeFiles } from "../../support/folders.ts";
import { lacks } from "../../support/programs.ts";
import { startSeaweed } from "../../support/seaweed.ts";
import { startServer } from "../../support/server.ts";
import { download } from "../../support/uploads.ts";

test.skipIf(lacks("weed"))("SeaweedFS keeps a server's files, in a private bucket", async () => {
  const { env, admin, running } = await startSeaweed();
  const settingsWith = (changes) => readSettings({ ...env, SVC_S3_PREFIX: "svc/test", ...changes }, "/").s3;
  const [s3, dataDir] = [settingsWith(), scratchFolder()];
  const server = await startServer({ s3, dataDir });
  onTestFinished(() => server.close());
  const workspace = await server.workspace();
  await server.services.blobStore.check();

  const content = Buffer.from(randomBytes(6 * 2 ** 20).toString("hex"));
  const file = await fileOf(workspace, await workspace.upload("big.txt", content));
  expect((await download(file)).equals(content)).toBe(true);
  const part = await fetch(file.url, { headers: { range: "bytes=9000000-9000009" } });
  expect(await part.text()).toBe(String(content.subarray(9_000_000, 9_000_010)));
  expect(await download(await fileOf(workspace, await workspace.upload("empty.txt", "")))).toHaveLength(0);
  expect((await workspace.upload("a", windowsProgram)).phase).toBe("failed");
  expect((await (await presign(workspace, 4)).finalize()).error.code).toBe("STATE_CONFLICT");

  await server.runJobs(workspace, "svc.remove_unkept_blob");
  const keys = (await (await admin("/files?list-type=2")).text()).match(/(?<=<Key>)[^<]+/g);
  const kept = (await workspace.rows("svc_blobs")).map(({ id }) => `svc/test/${workspace.id}/${id}`);
  expect([keys.sort(), kept.length]).toEqual([kept.sort(), 2]);
  expect((await fetch(`${env.SVC_S3_ENDPOINT}/files/${keys[0]}`)).status).toBe(403);
  expect([...filesIn(dataDir, "blobs"), ...filesIn(dataDir, "scratch")]).toEqual([]);

  const path = join(writeFiles(scratchFolder(), { content }), "content");
  for (const name of ["SVC_S3_BUCKET", "SVC_S3_ACCESS_KEY_ID", "SVC_S3_SECRET_ACCESS_KEY"]) {
    const store = s3Store(settingsWith({ [name]: "wrong" }));
    await expect(store.open("a")).rejects.toThrow(name);
    await expect(store.put("a", path, file)).rejects.toThrow("The file store refused this server");
  }

  await running.stop("SIGKILL");
  await expect(download(file)).rejects.toThrow(/503.*UNAVAILABLE/);
});
