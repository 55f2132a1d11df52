import { type Form, notice, type Redirect } from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import { inheritanceOf } from "./folder.ts";
import { fileUrl } from "./parts.ts";
import { sendUpload } from "./send-upload.ts";

export async function upload(page: Visit, form: Form): Promise<Redirect> {
  const id = await sendUpload(page, form, {
    parent_folder_id: page.params.id,
    inheritance_mode: inheritanceOf(form),
  });
  return { redirect: page.url(`/files/uploads/${id}`) };
}

export const uploadPage: ConsolePage = {
  path: "/files/uploads/:id",
  async show(page) {
    const { phase, artifact_id, reason } = await page.call("artifact_upload_status", {
      upload_session_id: page.params.id,
    });
    if (phase === "ready") return { redirect: fileUrl(page, artifact_id), notice: "The file is uploaded." };
    const back = { label: "Files", href: fileUrl(page, null) };
    if (phase === "failed") return { title: "The file was not kept", back, body: notice("bad", reason) };
    const waiting = notice(
      "info",
      "It is being checked. This page reloads until that is done, and you need not wait here.",
    );
    return { title: "Checking the file", back, body: waiting, refreshSeconds: 1 };
  },
};
