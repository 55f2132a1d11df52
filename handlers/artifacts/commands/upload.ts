import { SvcError } from "svc/client";
import { inert, type Printing, print } from "svc/internal/cli";
import { withProgress } from "./progress.ts";
import { awaitScan, sendFile } from "./send-file.ts";
import { connectToServer } from "./server.ts";

interface UploadFlags extends Printing {
  folder?: string;
  category?: string;
  restricted?: boolean;
  wait: boolean;
}

const howToFollow = (id: string) => `svc call artifact_upload_status --upload-session-id ${id}`;

export async function upload(path: string, flags: UploadFlags): Promise<void> {
  const server = connectToServer();
  const placement = {
    parent_folder_id: flags.folder,
    category: flags.category,
    inheritance_mode: flags.restricted ? ("restricted" as const) : undefined,
  };
  const { upload_session_id, phase, artifact_id, reason } = await withProgress(async (progress) => {
    const sent = await sendFile(server, path, placement, progress);
    if (!flags.wait) return sent;
    return awaitScan(server, sent, progress).catch((error) => {
      if (!(error instanceof SvcError)) throw error;
      const message = `The file was sent, as upload ${sent.upload_session_id}, but its scan cannot be followed. ${error.message}`;
      throw new SvcError(error.code, message, { requestId: error.requestId });
    });
  });

  const status = { upload_session_id, phase, artifact_id, reason };
  if (phase === "failed") {
    process.exitCode = 1;
    console.error(inert(`svc: ${path} was held. ${reason}`));
    if (flags.json) print(flags, status, "");
  } else if (phase === "ready") print(flags, status, inert(`Uploaded ${path} as ${artifact_id}`));
  else
    print(
      flags,
      status,
      `${inert(`Sent ${path}.`)} To follow its scan:\n${inert(howToFollow(upload_session_id))}`,
    );
}
