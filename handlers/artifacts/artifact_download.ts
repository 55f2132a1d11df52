import { quoted } from "svc/internal";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { recheckInput, visibleArtifact } from "./access/visibility.ts";
import { fileDownload, storedFileOf } from "./content/files.ts";
import { renditionRows } from "./rows.ts";

export const handler: Handler<"artifact_download"> = async ({ artifact_id, rendition_id }, ctx) => {
  const artifact = await visibleArtifact(ctx, artifact_id);
  if (rendition_id !== undefined) {
    const rendition = await renditionRows.find(ctx, rendition_id);
    if (rendition?.artifact_id !== artifact.id)
      throw ctx.error("NOT_FOUND", `This Artifact has no rendition ${quoted(rendition_id)}.`);
    return { file: fileDownload(ctx, rendition.id, rendition) };
  }
  const stored = await storedFileOf(ctx, artifact);
  if (!stored)
    throw ctx.error(
      "STATE_CONFLICT",
      `A ${artifact.kind} is no file. artifact_export makes one of a document, workbook or presentation.`,
    );
  return { file: fileDownload(ctx, artifact.id, stored) };
};

export const recheck: Recheck<"artifact_download"> = recheckInput;
