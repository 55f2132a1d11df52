import { SvcError } from "../../client/errors.ts";
import { connect } from "../callers/connection.ts";
import { awaitVerdict, sendFile } from "../files/send-file.ts";
import { inert, type Printing, print } from "../output.ts";
import { withProgress } from "../progress.ts";

interface UploadFlags extends Printing {
  folder?: string;
  category?: string;
  restricted?: boolean;
  wait: boolean;
}

const howToFollow = (id: string) => `svc call artifact_upload_status --upload-session-id ${id}`;

export async function upload(path: string, flags: UploadFlags): Promise<void> {
  const connection = connect();
  const placement = {
    parent_folder_id: flags.folder,
    category: flags.category,
    inheritance_mode: flags.restricted ? ("restricted" as const) : undefined,
  };
  const { upload_session_id, phase, artifact_id, reason } = await withProgress(async (progress) => {
    const sent = await sendFile(connection, path, placement, progress);
    if (!flags.wait) return sent;
    return awaitVerdict(connection, sent, progress).catch((error) => {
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
