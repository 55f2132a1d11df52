import { readdirSync } from "node:fs";
import { join } from "node:path";

export const SCAN = "artifacts.scan_upload";

/** An upload that is presigned, with its further steps. */
export async function presign(caller, size_bytes, fields = {}, options = {}) {
  const input = { filename: "notes.txt", content_type: "text/plain", size_bytes, ...fields };
  const { upload_session_id, upload_url, headers } = await caller.ok(
    "artifact_upload_presign",
    input,
    options,
  );
  return {
    id: upload_session_id,
    url: upload_url,
    put: (body) => fetch(upload_url, { method: "PUT", headers, body, duplex: "half" }),
    finalize: () => caller.call("artifact_upload_finalize", { upload_session_id }),
    status: () => caller.ok("artifact_upload_status", { upload_session_id }),
  };
}

/** An upload that waits for its scan. */
export async function finalized(caller, content, fields) {
  const upload = await presign(caller, Buffer.byteLength(content), fields);
  await upload.put(content);
  await upload.finalize();
  return upload;
}

export const fileOf = async (caller, { artifact_id }) =>
  (await caller.ok("artifact_download", { artifact_id })).file;

export function filesIn(...path) {
  try {
    return readdirSync(join(...path));
  } catch {
    return [];
  }
}
