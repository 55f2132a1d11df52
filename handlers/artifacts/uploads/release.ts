import { dropBlob, ToolError } from "svc";
import type { EmittingTransaction } from "svc/internal";
import { usableFolder } from "../access/placement.ts";
import { kindOfFile, safeFilename } from "../content/files.ts";
import { createArtifact } from "../create.ts";
import { type UploadRow, uploadRows } from "../rows.ts";

/** Makes a clean upload an Artifact. The caller holds the tree and the upload's row. */
export async function release(
  transaction: EmittingTransaction,
  upload: UploadRow,
  content_type: string,
): Promise<void> {
  const { id, member_id, filename, size_bytes } = upload;
  const folder = await usableFolder(transaction, member_id, upload.parent_folder_id).catch((error) => {
    if (error instanceof ToolError) return undefined;
    throw error;
  });
  const artifact = await createArtifact(transaction, {
    kind: kindOfFile(content_type),
    title: filename,
    category: upload.category,
    owner_user_id: member_id,
    origin_svc_id: upload.origin_svc_id,
    // If its folder has gone out of reach meanwhile, the file is neither lost nor shown to more people.
    folder: folder ?? null,
    audience: folder === undefined || upload.inheritance_mode === "restricted" ? [member_id] : undefined,
    content: {
      blob_id: upload.blob_id as string,
      file: { filename: safeFilename(filename), content_type, size_bytes, sha256: upload.sha256 as string },
    },
    summary: "Uploaded",
  });
  await uploadRows.update(transaction, id, { phase: "ready", artifact_id: artifact.id, blob_id: null });
  transaction.emit("file.available", {
    upload_session_id: id,
    artifact_id: artifact.id,
    status: "available",
  });
}

/** Nothing can ever serve a held file, so its bytes are not kept. */
export async function hold(
  transaction: EmittingTransaction,
  { id, blob_id }: UploadRow,
  reason: string,
): Promise<void> {
  await dropBlob(transaction, blob_id as string);
  await uploadRows.update(transaction, id, { phase: "failed", reason, blob_id: null });
  transaction.emit("file.held", { upload_session_id: id, status: "held" });
}
