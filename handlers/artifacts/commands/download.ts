import { type Input, isSvcError, SvcError } from "svc/client";
import { assertFree, byteSize, inert, type Printing, print, saveFile, wrongUsage } from "svc/internal/cli";
import { printFile, verifiedBytes } from "./fetch-file.ts";
import { withProgress } from "./progress.ts";
import { connectToServer, type Server } from "./server.ts";
import { targetOf } from "./target.ts";

interface DownloadFlags extends Printing {
  output?: string;
  format?: string;
  sheet?: string;
  force?: boolean;
}

export async function download(artifact_id: string, flags: DownloadFlags): Promise<void> {
  const { output = ".", force } = flags;
  if (output === "-" && flags.json)
    throw wrongUsage("--json and --output - both need standard output. Drop one.");
  if (flags.sheet !== undefined && flags.format !== "csv")
    throw wrongUsage("--sheet goes with --format csv.");
  const server = connectToServer();
  const file = await (flags.format === undefined
    ? stored(server, artifact_id)
    : exported(server, artifact_id, flags));
  if (output === "-") return printFile(server, file);
  const path = await targetOf(output, file.filename);
  await assertFree(path, force);
  await withProgress((progress) => saveFile(path, verifiedBytes(server, file, progress), force));
  const { url: _, ...facts } = file;
  print(flags, { path, file: facts }, inert(`Saved ${path} (${byteSize(file.size_bytes)})`));
}

async function exported(server: Server, artifact_id: string, { format, sheet }: DownloadFlags) {
  // The server refuses a format that it does not have, and lists those that it has.
  const input = { artifact_id, format, sheet } as Input<"artifact_export">;
  const { file, missing_characters } = (await server.client.artifact_export(input)).data;
  if (missing_characters.length > 0)
    console.error(inert(`svc: The export shows a placeholder for ${missing_characters.join(", ")}.`));
  return file;
}

async function stored(server: Server, artifact_id: string) {
  try {
    return (await server.client.artifact_download({ artifact_id })).data.file;
  } catch (error) {
    if (!isSvcError(error, "STATE_CONFLICT")) throw error;
    throw new SvcError(error.code, `${error.message} Add --format to export it.`);
  }
}
