import { createHash } from "node:crypto";
import { constants, createReadStream } from "node:fs";
import { access, stat } from "node:fs/promises";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Answer, Input } from "svc/client";
import { isSvcError } from "svc/client-support";
import { Failure, fileFailure, shortTextOf } from "svc/internal/cli";
import type { UploadStatus } from "../../../generated/types.ts";
import type { Progress } from "./progress.ts";
import type { Server } from "./server.ts";
import { followLink } from "./signed-link.ts";

type Placement = Pick<Input<"artifact_upload_presign">, "parent_folder_id" | "category" | "inheritance_mode">;

const RETRY_PAUSES_MS = [500, 2000];
const LONGEST_POLL_MS = 2000;

/** Presigns an upload, sends the file and finalizes it, which starts the scan. */
export async function sendFile(
  server: Server,
  path: string,
  placement: Placement,
  progress: Progress,
): Promise<UploadStatus> {
  const size = await sizeOf(path);
  const filename = basename(path);
  // The server tells the type from the bytes and the name.
  const input = { ...placement, filename, content_type: "application/octet-stream", size_bytes: size };
  const { data: presigned } = await server.client.artifact_upload_presign(input);
  const onSent = (sent: number) => progress.show(`Uploading ${filename}`, sent, size);
  for (const pause of [...RETRY_PAUSES_MS, undefined]) {
    try {
      await put(server, presigned, path, size, onSent);
      break;
    } catch (error) {
      if (pause === undefined || !isSvcError(error, "TRANSFER_FAILED", "UNAVAILABLE")) throw error;
      await sleep(pause);
    }
  }
  const { upload_session_id } = presigned;
  return (await server.client.artifact_upload_finalize({ upload_session_id })).data;
}

/** The upload's status once it is `ready` or `failed`. */
export async function awaitScan(
  server: Server,
  { upload_session_id }: UploadStatus,
  progress: Progress,
): Promise<UploadStatus> {
  const started = Date.now();
  for (;;) {
    const { data: status } = await server.client.artifact_upload_status({ upload_session_id });
    if (status.phase !== "processing") return status;
    const waited = Date.now() - started;
    progress.say(`Scanning upload ${upload_session_id} (${Math.round(waited / 1000)} s)`);
    await sleep(Math.min(100 + waited / 5, LONGEST_POLL_MS));
  }
}

async function sizeOf(path: string): Promise<number> {
  const [found] = await Promise.all([stat(path), access(path, constants.R_OK)]).catch((error) =>
    Promise.reject(fileFailure("read", path, error)),
  );
  if (found.isFile()) return found.size;
  throw new Failure(
    `${path} is ${found.isDirectory() ? "a folder" : "not a regular file"}. Name one file.`,
    2,
  );
}

async function put(
  server: Server,
  { upload_url, headers }: Answer<"artifact_upload_presign">["data"],
  path: string,
  size: number,
  onSent: (bytes: number) => void,
): Promise<void> {
  const hash = createHash("sha256");
  async function* body() {
    let sent = 0;
    try {
      for await (const chunk of createReadStream(path)) {
        sent += chunk.length;
        if (sent > size) break;
        hash.update(chunk);
        yield chunk;
        onSent(sent);
      }
    } catch (error) {
      throw fileFailure("read", path, error);
    }
    if (sent !== size) throw new Failure(`${path} changed while it was being sent. Try again.`);
  }
  const upload = { headers: { ...headers, "content-length": String(size) }, body: body() };
  const receipt = await shortTextOf(await followLink(server, upload_url, upload));
  if (!receipt.includes(hash.digest("hex")))
    throw new Failure("What reached the server is not what was sent. Check any proxy in between.");
}
