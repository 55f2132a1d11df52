import { createHash } from "node:crypto";
import { constants, createReadStream } from "node:fs";
import { access, stat } from "node:fs/promises";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { shortTextOf } from "../../blobs/streamed-request.ts";
import { isSvcError } from "../../client/errors.ts";
import { Failure } from "../../errors/failure.ts";
import type { Connection } from "../callers/connection.ts";
import type { Progress } from "../progress.ts";
import { callTool, fileFailure, followLink } from "./signed-link.ts";

export interface UploadStatus {
  upload_session_id: string;
  phase: "awaiting_upload" | "processing" | "ready" | "failed";
  artifact_id: string | null;
  reason: string | null;
}

/** Further fields of `artifact_upload_presign`. */
export interface Placement {
  parent_folder_id?: string;
  category?: string;
  inheritance_mode?: "restricted";
}

interface Presigned {
  upload_session_id: string;
  upload_url: string;
  headers: Record<string, string>;
}

const RETRY_PAUSES_MS = [500, 2000];
const LONGEST_POLL_MS = 2000;

/** Presigns, sends and finalizes. The scan has then begun. */
export async function sendFile(
  connection: Connection,
  path: string,
  placement: Placement,
  progress: Progress,
): Promise<UploadStatus> {
  const size = await sizeOf(path);
  const filename = basename(path);
  // The server tells the type from the bytes and the name.
  const input = { ...placement, filename, content_type: "application/octet-stream", size_bytes: size };
  const presigned = await callTool<Presigned>(connection, "artifact_upload_presign", input, true);
  const onSent = (sent: number) => progress.show(`Uploading ${filename}`, sent, size);
  for (const pause of [...RETRY_PAUSES_MS, undefined]) {
    try {
      await put(connection, presigned, path, size, onSent);
      break;
    } catch (error) {
      if (pause === undefined || !isSvcError(error, "TRANSFER_FAILED", "UNAVAILABLE")) throw error;
      await sleep(pause);
    }
  }
  const { upload_session_id } = presigned;
  return callTool(connection, "artifact_upload_finalize", { upload_session_id }, true);
}

/** The upload's status once it is `ready` or `failed`. */
export async function awaitVerdict(
  connection: Connection,
  { upload_session_id }: UploadStatus,
  progress: Progress,
): Promise<UploadStatus> {
  const started = Date.now();
  for (;;) {
    const status = await callTool<UploadStatus>(connection, "artifact_upload_status", { upload_session_id });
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
  connection: Connection,
  { upload_url, headers }: Presigned,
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
  const sending = { headers: { ...headers, "content-length": String(size) }, body: body() };
  const receipt = await shortTextOf(await followLink(connection, upload_url, sending));
  if (!receipt.includes(hash.digest("hex")))
    throw new Failure("What reached the server is not what was sent. Check any proxy in between.");
}
