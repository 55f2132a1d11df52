import { isSvcError, SvcError } from "../../client/errors.ts";
import { Failure } from "../../errors/failure.ts";
import { type Connection, connect } from "../callers/connection.ts";
import { printFile, type RemoteFile, verified } from "../files/fetch-file.ts";
import { assertFree, saveFile, targetOf } from "../files/save-file.ts";
import { callTool } from "../files/signed-link.ts";
import { inert, type Printing, print } from "../output.ts";
import { byteSize, withProgress } from "../progress.ts";

interface DownloadFlags extends Printing {
  output?: string;
  format?: string;
  sheet?: string;
  force?: boolean;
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
  if (output === "-") return printFile(connection, file);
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
