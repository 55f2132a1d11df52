import { ToolError } from "svc";
import type { Form } from "svc/console";
import { quoted } from "svc/internal";
import type { Visit } from "../../../generated/handlers.ts";
import type { InheritanceMode } from "../../../generated/types.ts";
import { LARGEST_FILE } from "../content/files.ts";

export const TAKES_UPLOADS = { tool: "artifact_upload_presign", largestBytes: LARGEST_FILE } as const;

/** Sends the form's file off to be scanned, and gives its upload's id. */
export async function sendUpload(
  page: Visit,
  form: Form,
  placement: { parent_folder_id?: string; inheritance_mode: InheritanceMode },
): Promise<string> {
  const { file } = form;
  if (!file) throw new ToolError("INVALID_FIELD", "Choose a file to upload.");
  if (file.size > LARGEST_FILE)
    throw new ToolError(
      "PAYLOAD_TOO_LARGE",
      `${quoted(file.filename)} is over 100 MB. Split it, or compress it.`,
    );
  const upload = {
    filename: file.filename,
    content_type: file.contentType,
    size_bytes: file.size,
    ...placement,
  };
  const { upload_session_id, upload_url } = await page.call("artifact_upload_presign", upload);
  await file.sendTo(upload_url);
  await page.call("artifact_upload_finalize", { upload_session_id });
  return upload_session_id;
}
