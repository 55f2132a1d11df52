import type { Handler, Recheck } from "../../generated/handlers.ts";
import { lockArtifact, recheckInput, visibleArtifact } from "./access/visibility.ts";
import { payloadOf, revisionOf } from "./content/revisions.ts";
import { type Rendered, render, renditionsOf, replaceFile } from "./export/renditions.ts";
import { present } from "./present.ts";
import { renditionRows } from "./rows.ts";
import { reindex } from "./search/index.ts";

interface Rebuilt extends Rendered {
  id: string;
  /** Its blob, if the store no longer has that. */
  lostBlobId?: string;
}

export const handler: Handler<"artifact_refresh", Rebuilt[]> = {
  async prepare({ artifact_id }, ctx) {
    const artifact = await visibleArtifact(ctx, artifact_id);
    if (artifact.base_revision_id === null) return [];
    const revision = await revisionOf(ctx, artifact, artifact.base_revision_id);
    const payload = await payloadOf(ctx, revision);
    if (payload === null) return [];

    const rebuilt: Rebuilt[] = [];
    for (const rendition of await renditionsOf(ctx, revision.id)) {
      const stored = await ctx.blobs.open(rendition.blob_id);
      stored?.destroy();
      const rendered = await render(ctx, { artifact, revision, payload }, rendition);
      rebuilt.push({ ...rendered, id: rendition.id, lostBlobId: stored ? undefined : rendition.blob_id });
    }
    return rebuilt;
  },

  async commit({ artifact_id }, rebuilt, ctx) {
    const artifact = await lockArtifact(ctx, artifact_id);
    for (const { id, lostBlobId, ...rendered } of rebuilt) {
      const rendition = await renditionRows.get(ctx, id);
      await replaceFile(ctx, rendition, rendered, rendition.blob_id === lostBlobId);
    }
    await reindex(ctx, artifact);
    return present(ctx, artifact);
  },
};

export const recheck: Recheck<"artifact_refresh"> = recheckInput;
