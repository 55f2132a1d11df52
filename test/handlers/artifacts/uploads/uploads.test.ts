import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { useServer } from "../../../support/server.ts";
import { download } from "../../../support/uploads.ts";
import { eventually, newEndpoint } from "../../webhooks/support.ts";
import { png, windowsProgram } from "./files.ts";
import { fileOf, filesIn, finalized, presign, SCAN } from "./steps.ts";

describe("an upload", () => {
  const server = useServer();
  const blobsOf = (workspace) => filesIn(server.services.dataDir, "blobs", workspace.id);
  const removeUnkept = (workspace) => server.runJobs(workspace, "svc.remove_unkept_blob");

  test("becomes an Artifact only after its scan, typed by its bytes", async () => {
    const workspace = await server.workspace();
    const upload = await presign(workspace, png.length, {
      filename: "C:\\scans\\logo.txt",
      category: "contract",
    });
    expect((await upload.finalize()).error.code).toBe("STATE_CONFLICT");
    await upload.put(png);
    expect((await upload.status()).phase).toBe("awaiting_upload");
    expect((await upload.finalize()).data).toMatchObject({ phase: "processing", artifact_id: null });
    expect(await workspace.all("artifact_list")).toEqual([]);

    await server.runJobs(workspace, SCAN);
    expect(await workspace.all("artifact_list")).toMatchObject([
      { kind: "image", title: "logo.txt", category: "contract" },
    ]);
    const file = await fileOf(workspace, await upload.status());
    expect(file).toMatchObject({
      content_type: "image/png",
      sha256: createHash("sha256").update(png).digest("hex"),
    });
    expect(await download(file)).toEqual(png);
  });

  test("may be empty, but not over 100 MiB", async () => {
    const workspace = await server.workspace();
    expect(await download(await fileOf(workspace, await workspace.upload("empty.txt", "")))).toHaveLength(0);
    await presign(workspace, 100 * 2 ** 20);
    await expect(presign(workspace, 100 * 2 ** 20 + 1)).rejects.toThrow("PAYLOAD_TOO_LARGE");
  });

  test("that is held, or abandoned, leaves no Artifact and no bytes", async () => {
    const workspace = await server.workspace();
    expect(await workspace.upload("a.png", windowsProgram)).toMatchObject({
      phase: "failed",
      reason: "It is an executable.",
    });
    const abandoned = await presign(workspace, 4);
    await abandoned.put("text");
    await server.sql(
      "update artifacts_uploads set created_at = now() - interval '25 hours' where id = $1",
      abandoned.id,
    );
    expect((await abandoned.finalize()).data.phase).toBe("failed");

    expect(blobsOf(workspace)).toHaveLength(3);
    await removeUnkept(workspace);
    expect([blobsOf(workspace), await workspace.all("artifact_list")]).toEqual([[], []]);
  });

  test("is not changed by a later PUT, or a second finalize", async () => {
    const workspace = await server.workspace();
    const text = "x".repeat(windowsProgram.length);
    const upload = await finalized(workspace, text);
    for (let round = 0; round < 2; round++) {
      await upload.put(windowsProgram);
      await upload.finalize();
      await server.runJobs(workspace, SCAN);
      expect(String(await download(await fileOf(workspace, await upload.status())))).toBe(text);
    }
    await removeUnkept(workspace);
    expect(blobsOf(workspace)).toHaveLength(1);
  });

  test("serves what was scanned, when PUTs race finalizes", async () => {
    const workspace = await server.workspace();
    const [text, program] = [Buffer.alloc(300_000, "x"), Buffer.concat([windowsProgram], 300_000)];
    for (const [first, second] of [
      [text, program],
      [program, text],
      [text, program],
    ]) {
      const upload = await presign(workspace, text.length);
      await upload.put(first);
      const answers = await Promise.all([
        upload.put(second),
        upload.finalize(),
        upload.put(second),
        upload.finalize(),
      ]);
      expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
      expect(await server.runJobs(workspace, SCAN)).toBe(1);
      const status = await upload.status();
      if (status.phase === "ready")
        expect((await download(await fileOf(workspace, status))).equals(text)).toBe(true);
      else expect(status.reason).toBe("It is an executable.");
    }
  });

  test.each([
    ["stays", () => {}],
    ["is archived meanwhile", (owner, id) => owner.ok("artifact_archive", { artifact_id: id })],
    [
      "expires meanwhile",
      (_, id) => server.sql("update artifacts_items set expires_at = now() where id = $1", id),
    ],
  ])("into a restricted folder that %s is shown to nobody else", async (_, change) => {
    const workspace = await server.workspace();
    const other = await workspace.member();
    const { artifact } = await workspace.ok("artifact_create", {
      kind: "folder",
      title: "Pay",
      inheritance_mode: "restricted",
    });
    await expect(presign(other, 4, { parent_folder_id: artifact.id })).rejects.toThrow("NOT_FOUND");
    const upload = await finalized(workspace, "text", { parent_folder_id: artifact.id });
    await change(workspace, artifact.id);
    await server.runJobs(workspace, SCAN);

    const status = await upload.status();
    expect(String(await download(await fileOf(workspace, status)))).toBe("text");
    await expect(fileOf(other, status)).rejects.toThrow("NOT_FOUND");
    for (const tool of ["artifact_upload_status", "artifact_upload_finalize"])
      expect((await other.call(tool, { upload_session_id: upload.id })).status).toBe(404);
  });
});

describe("with a worker", () => {
  const server = useServer({ work: true });

  test("both outcomes reach a webhook, and no table, event or log line holds a working URL", async () => {
    const workspace = await server.workspace();
    const endpoint = await newEndpoint(workspace, undefined, ["file.available", "file.held"]);
    const clean = await presign(workspace, 4, {}, { idempotencyKey: "once" });
    await clean.put("text");
    await clean.finalize();
    const held = await finalized(workspace, windowsProgram);
    await eventually(() => endpoint.requests.length).toBe(2);

    const { artifact_id } = await clean.status();
    expect(endpoint.requests.map(({ body }) => JSON.parse(body).data)).toEqual(
      expect.arrayContaining([
        { upload_session_id: clean.id, artifact_id, status: "available" },
        { upload_session_id: held.id, status: "held" },
      ]),
    );
    const file = await fileOf(workspace, { artifact_id });
    await download(file);
    const tables = await server.sql(
      "select table_name from information_schema.columns where column_name = 'workspace_id' and table_schema = 'public'",
    );
    let stored = server.logs.join();
    for (const { table_name } of tables)
      stored += JSON.stringify(
        await server.sql(`select t::text from ${table_name} t where workspace_id = $1`, workspace.id),
      );
    expect(stored).toContain(new URL(clean.url).pathname);
    for (const url of [clean.url, file.url])
      expect(stored).not.toContain(new URL(url).searchParams.get("signature"));
  });
});
