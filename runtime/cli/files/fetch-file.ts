import { createHash } from "node:crypto";
import { fstatSync } from "node:fs";
import { errorCode, Failure } from "../../errors/failure.ts";
import type { Connection } from "../callers/connection.ts";
import { type Progress, withProgress } from "../progress.ts";
import { fileFailure, followLink } from "./signed-link.ts";

export interface RemoteFile {
  id: string;
  filename: string;
  content_type: string;
  size_bytes: number;
  sha256: string;
  url: string;
}

export function printFile(connection: Connection, file: RemoteFile): Promise<void> {
  // The bar would be drawn over the file's own text, or over what the next command in a pipe prints.
  if (!fstatSync(1).isFile()) return pour(verified(connection, file));
  return withProgress((progress) => pour(verified(connection, file, progress)));
}

/** The file's bytes. It throws at their end unless they have the SHA-256 that the tool gave. */
export async function* verified(
  connection: Connection,
  file: RemoteFile,
  progress?: Progress,
): AsyncIterable<Buffer> {
  const hash = createHash("sha256");
  let received = 0;
  for await (const chunk of (await followLink(connection, file.url)).body) {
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

/** To standard output, whose reader may leave early. */
async function pour(content: AsyncIterable<Buffer>): Promise<void> {
  for await (const chunk of content) {
    const error = await new Promise((written) => process.stdout.write(chunk, written));
    if (errorCode(error) === "EPIPE") return;
    if (error) throw fileFailure("write", "to standard output", error);
  }
}
