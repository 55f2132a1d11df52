import type { Handler, Recheck } from "../../generated/handlers.ts";
import { lockArtifact, recheckInput } from "./access/visibility.ts";
import { isStructured } from "./content/payload.ts";
import { present } from "./present.ts";
import { artifactRows } from "./rows.ts";
import { indexMetadata, reindex } from "./search/index.ts";

export const handler: Handler<"artifact_metadata_update"> = async (
  { artifact_id, expected_updated_at, ...changes },
  ctx,
) => {
  const artifact = await lockArtifact(ctx, artifact_id);
  if (Date.parse(expected_updated_at) !== Date.parse(artifact.updated_at))
    throw ctx.error(
      "REVISION_CONFLICT",
      `The Artifact changed at ${artifact.updated_at}. Read it again, and send that updated_at.`,
    );

  const { expires_at } = changes;
  // Expiry deletes for good, so only whoever creates an Artifact can ask for it.
  if (
    expires_at &&
    (artifact.expires_at === null || Date.parse(expires_at) < Date.parse(artifact.expires_at))
  )
    throw ctx.error("STATE_CONFLICT", "An Artifact cannot be made to expire sooner. Archive it instead.");
  const retention_class = expires_at === null ? "persistent" : undefined;
  const isRenamed = changes.title !== undefined && changes.title !== artifact.title;
  const updated = await artifactRows.update(ctx, artifact.id, { ...changes, retention_class });
  // The new name may be the payload's own title, which follows any later rename.
  if (isRenamed && isStructured(artifact.kind)) await reindex(ctx, updated);
  else await indexMetadata(ctx, updated);
  return present(ctx, updated);
};

export const recheck: Recheck<"artifact_metadata_update"> = recheckInput;
