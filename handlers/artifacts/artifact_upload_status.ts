import type { Handler } from "../../generated/handlers.ts";
import { visibleAmong } from "./access/visibility.ts";
import { uploadRows } from "./rows.ts";
import { ownUpload, statusOf } from "./uploads/sessions.ts";

export const handler: Handler<"artifact_upload_status"> = async ({ upload_session_id }, ctx) => {
  const upload = await uploadRows.find(ctx, upload_session_id);
  const madeVisibleFile = upload?.artifact_id && (await visibleAmong(ctx, [upload.artifact_id])).size > 0;
  return statusOf(madeVisibleFile ? upload : await ownUpload(ctx, upload_session_id));
};
