import { createHash } from "node:crypto";
import { fstatSync } from "node:fs";
import { isSvcError, SvcError } from "../../client/errors.ts";
import { errorCode, Failure } from "../../failure.ts";
import { type Connection, connect } from "../callers/connection.ts";
import { assertFree, saveFile, targetOf } from "../files/save-file.ts";
import { callTool, fileFailure, followLink } from "../files/signed-link.ts";
import { inert, type Printing, print } from "../output.ts";
import { byteSize, type Progress, withProgress } from "../progress.ts";

interface DownloadFlags extends Printing {
  output?: string;
  format?: string;
  sheet?: string;
  force?: boolean;
}

interface RemoteFile {
  id: string;
  filename: string;
  content_type: string;
  size_bytes: number;
  sha256: string;
  url: string;
}

export async function download(artifact_id: string, flags: DownloadFlags): Promise<void> {
  const { output = ".", force } = flags;
  if (output === "-" && flags.json)
    throw new Failure("--json and --output - both need standard output. Drop one.", 2);
  if (flags.sheet !== undefined && flags.format !== "csv")
    throw new Failure("--sheet goes with --format csv.", 2);
  const connection = connect();
  const file = await (flags.format === undefined
    ? stored(connection, artifact_id)
    : exported(connection, artifact_id, flags));
  if (output === "-") {
    // The bar would be drawn over the file's own text, or over what the next command in a pipe prints.
    if (!fstatSync(1).isFile()) return pour(verified(connection, file));
    return withProgress((progress) => pour(verified(connection, file, progress)));
  }
  const path = await targetOf(output, file.filename);
  await assertFree(path, force);
  await withProgress((progress) => saveFile(path, verified(connection, file, progress), force));
  const { url: _, ...facts } = file;
  print(flags, { path, file: facts }, inert(`Saved ${path} (${byteSize(file.size_bytes)})`));
}

async function exported(connection: Connection, artifact_id: string, { format, sheet }: DownloadFlags) {
  type Answer = { file: RemoteFile; missing_characters: string[] };
  const input = { artifact_id, format, sheet };
  const { file, missing_characters } = await callTool<Answer>(connection, "artifact_export", input, true);
  if (missing_characters.length > 0)
    console.error(inert(`svc: The export shows a placeholder for ${missing_characters.join(", ")}.`));
  return file;
}

async function stored(connection: Connection, artifact_id: string): Promise<RemoteFile> {
  try {
    return (await callTool<{ file: RemoteFile }>(connection, "artifact_download", { artifact_id })).file;
  } catch (error) {
    if (!isSvcError(error, "STATE_CONFLICT")) throw error;
    throw new SvcError(error.code, `${error.message} Add --format to export it.`);
  }
}

/** The file's bytes. It throws at their end unless they have the SHA-256 that the tool gave. */
async function* verified(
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
