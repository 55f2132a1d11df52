import { quoted, ToolError } from "svc";
import { type Form, html, notice, type Redirect } from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import { LARGEST_FILE } from "../content/files.ts";
import { inheritanceOf } from "./folder.ts";
import { fileUrl } from "./parts.ts";

export const TAKES_UPLOADS = { tool: "artifact_upload_presign", largestBytes: LARGEST_FILE } as const;

export async function upload(page: Visit, form: Form): Promise<Redirect> {
  const { file } = form;
  if (!file) throw new ToolError("INVALID_FIELD", "Choose a file to upload.");
  if (file.size > LARGEST_FILE)
    throw new ToolError(
      "PAYLOAD_TOO_LARGE",
      `${quoted(file.filename)} is over 100 MiB. Split it, or compress it.`,
    );
  const { upload_session_id, upload_url } = await page.call("artifact_upload_presign", {
    filename: file.filename,
    content_type: file.contentType,
    size_bytes: file.size,
    parent_folder_id: page.params.id,
    inheritance_mode: inheritanceOf(form),
  });
  await file.sendTo(upload_url);
  await page.call("artifact_upload_finalize", { upload_session_id });
  return { redirect: page.url(`/files/uploads/${upload_session_id}`) };
}

export const uploadPage: ConsolePage = {
  path: "/files/uploads/:id",
  async show(page) {
    const { phase, artifact_id, reason } = await page.call("artifact_upload_status", {
      upload_session_id: page.params.id,
    });
    if (phase === "ready") return { redirect: fileUrl(page, artifact_id), notice: "The file is uploaded." };
    const back = html`<p><a href="${fileUrl(page, null)}">Back to the files</a></p>`;
    if (phase === "failed") return { title: "The file was not kept", body: [notice("bad", reason), back] };
    const waiting = notice(
      "info",
      "It is being checked. This page reloads until that is done, and you need not wait here.",
    );
    return { title: "Checking the file", body: [waiting, back], refreshSeconds: 1 };
  },
};
