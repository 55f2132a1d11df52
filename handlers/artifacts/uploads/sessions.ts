import { ToolError } from "svc";
import { quoted } from "svc/internal";
import type { UploadStatus } from "../../../generated/types.ts";
import type { Viewer } from "../access/visibility.ts";
import { type UploadRow, uploadRows } from "../rows.ts";

const LONGEST_WAIT_MS = 24 * 60 * 60 * 1000;

/** An upload belongs to the member who started it. */
export async function ownUpload(ctx: Viewer, id: string): Promise<UploadRow> {
  const upload = await uploadRows.find(ctx, id);
  if (upload?.member_id === ctx.member.id) return upload;
  throw new ToolError("NOT_FOUND", `This member has no upload ${quoted(id)}.`);
}

export function statusOf({ id, phase, artifact_id, reason, created_at }: UploadRow): UploadStatus {
  const isAbandoned = phase === "awaiting_upload" && Date.now() - Date.parse(created_at) > LONGEST_WAIT_MS;
  return isAbandoned
    ? { upload_session_id: id, phase: "failed", artifact_id, reason: "It was not finalized within a day." }
    : { upload_session_id: id, phase, artifact_id, reason };
}
