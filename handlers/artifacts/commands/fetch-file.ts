import { createHash } from "node:crypto";
import { fstatSync } from "node:fs";
import { errorCode, Failure, fileFailure } from "svc/internal/cli";
import type { FileDownload } from "../../../generated/types.ts";
import { type Progress, withProgress } from "./progress.ts";
import type { Server } from "./server.ts";
import { followLink } from "./signed-link.ts";

/** Writes a file to standard output. */
export function printFile(server: Server, file: FileDownload): Promise<void> {
  // The bar would be drawn over the file's own text, or over what the next command in a pipe prints.
  if (!fstatSync(1).isFile()) return writeToStdout(verifiedBytes(server, file));
  return withProgress((progress) => writeToStdout(verifiedBytes(server, file, progress)));
}

/** The file's bytes. It throws at their end unless they have the SHA-256 that the tool gave. */
export async function* verifiedBytes(
  server: Server,
  file: FileDownload,
  progress?: Progress,
): AsyncIterable<Buffer> {
  const hash = createHash("sha256");
  let received = 0;
  for await (const chunk of (await followLink(server, file.url)).body) {
    hash.update(chunk);
    received += chunk.length;
    if (received > file.size_bytes) break;
    progress?.show(`Downloading ${file.filename}`, received, file.size_bytes);
    yield chunk;
  }
  if (hash.digest("hex") !== file.sha256)
    throw new Failure(
      "What arrived does not have the file's SHA-256. Try again, and check any proxy in between.",
    );
}

/** A reader such as `head` may close the pipe early, which is no failure. */
async function writeToStdout(content: AsyncIterable<Buffer>): Promise<void> {
  for await (const chunk of content) {
    const error = await new Promise((written) => process.stdout.write(chunk, written));
    if (errorCode(error) === "EPIPE") return;
    if (error) throw fileFailure("write", "to standard output", error);
  }
}
