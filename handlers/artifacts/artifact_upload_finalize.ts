import { keepBlob } from "svc";
import { counted, discardBlob, quoted, type StoredBlob } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { scanUpload } from "./jobs/scan-upload.ts";
import { uploadRows } from "./rows.ts";
import { ownUpload, statusOf } from "./uploads/sessions.ts";

export const handler: Handler<"artifact_upload_finalize", StoredBlob | undefined> = {
  /** The URL still works afterwards, so what is scanned and served must be a copy. */
  async prepare({ upload_session_id }, ctx) {
    const upload = await ownUpload(ctx, upload_session_id);
    if (statusOf(upload).phase !== "awaiting_upload") return undefined;
    const content = await ctx.blobs.open(upload.id);
    if (content) return ctx.blobs.write(content).finally(() => content.destroy());
    if ((await ownUpload(ctx, upload.id)).phase !== "awaiting_upload") return undefined;
    throw ctx.error("STATE_CONFLICT", "No bytes have arrived. PUT them to upload_url first.");
  },

  /** The input is only an id. The name of a file that may end up restricted is told to nobody but its uploader. */
  async notes({ upload_session_id }, ctx) {
    const upload = await uploadRows.get(ctx, upload_session_id);
    const isOpen = upload.inheritance_mode !== "restricted" && upload.parent_folder_id === null;
    const name = isOpen || upload.member_id === ctx.member.id ? quoted(upload.filename) : "A file";
    return [{ label: "Upload", text: `${name} of ${counted(upload.size_bytes, "byte")}` }];
  },

  async commit({ upload_session_id }, copy, ctx) {
    const upload = await uploadRows.lock(ctx, upload_session_id);
    if (!copy) return statusOf(upload);
    if (upload.phase !== "awaiting_upload") {
      discardBlob(ctx, copy.id);
      return statusOf(upload);
    }
    await keepBlob(ctx, copy);
    discardBlob(ctx, upload.id);
    ctx.enqueue(scanUpload, { id: upload.id });
    return statusOf(
      await uploadRows.update(ctx, upload.id, { phase: "processing", blob_id: copy.id, sha256: copy.sha256 }),
    );
  },
};
