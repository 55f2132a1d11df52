import { type Member, type ReadContext, ToolError } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { usableFolder } from "./access/placement.ts";
import { fileTitle, LARGEST_FILE } from "./content/files.ts";
import { scheduleForgetting } from "./jobs/forget-upload.ts";
import { sessionFinders } from "./registries.ts";
import { uploadRows } from "./rows.ts";

/** It ends up in a header, so anything but a plain media type is dropped. */
const MEDIA_TYPE = /^\s*([\w.+-]{1,100}\/[\w.+-]{1,150})\s*(?:;|$)/;

export const handler: Handler<"artifact_upload_presign"> = async (input, ctx) => {
  if (input.size_bytes > LARGEST_FILE)
    throw ctx.error(
      "PAYLOAD_TOO_LARGE",
      `size_bytes is over ${LARGEST_FILE}, which is 100 MiB. Split the file.`,
    );
  await usableFolder(ctx, ctx.member.id, input.parent_folder_id);
  const { id, content_type, size_bytes } = await uploadRows.insert(ctx, {
    ...input,
    member_id: ctx.member.id,
    origin_svc_id: input.session_id === undefined ? undefined : await sessionId(ctx, input.session_id),
    // Browsers and scripts may send the whole path.
    filename: fileTitle(input.filename.split(/[/\\]/).at(-1) as string),
    content_type: MEDIA_TYPE.exec(input.content_type)?.[1]?.toLowerCase() ?? "application/octet-stream",
  });
  scheduleForgetting(ctx, id);
  return {
    upload_session_id: id,
    upload_url: ctx.blobs.uploadReference(id, size_bytes),
    headers: { "content-type": content_type },
  };
};

async function sessionId(ctx: ReadContext<never, Member>, given: string): Promise<string> {
  const [find] = sessionFinders(ctx.catalog);
  if (find) return (await find(ctx, given)).id;
  throw new ToolError(
    "INVALID_FIELD",
    "session_id needs the agent module, which is switched off. Leave it out.",
  );
}
