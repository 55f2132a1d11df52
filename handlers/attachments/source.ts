import { type Member, type PrepareContext, ToolError } from "svc";
import { quoted } from "svc/internal";
import {
  type ArtifactRow,
  assertVisible,
  type StoredFile,
  storedFileOf,
  type Viewer,
  visibleArtifact,
} from "../artifacts/index.ts";

/** Lends the attachment as a local file, for a worker to read. Only a file that passed its scan is an Artifact at all. */
export async function withAttachment<Value>(
  ctx: PrepareContext<never, Member>,
  id: string,
  use: (path: string, source: ArtifactRow & StoredFile) => Promise<Value>,
): Promise<Value> {
  const artifact = await visibleArtifact(ctx, id);
  const stored = await storedFileOf(ctx, artifact);
  if (!stored)
    throw new ToolError(
      "UNSUPPORTED_DOCUMENT",
      `${quoted(artifact.title)} is the wrong format: a ${artifact.kind}, not an uploaded file.`,
    );
  return ctx.blobs.readAsFile(stored.blob_id, (path) => use(path, { ...artifact, ...stored }));
}

/** The `recheck` of a tool that only reads the attachment. */
export const recheckAttachment = ({ input }: { input: { attachment_id: string } }, ctx: Viewer) =>
  assertVisible(ctx, [input.attachment_id]);
