import type { Handler, Recheck } from "../../generated/handlers.ts";
import { recheckInput, visibleArtifact } from "./access/visibility.ts";
import { payloadOf, revisionOf } from "./content/revisions.ts";
import { revisionPresenterFor } from "./present.ts";

export const handler: Handler<"artifact_revision_get"> = async ({ artifact_id, revision_id }, ctx) => {
  const revision = await revisionOf(ctx, await visibleArtifact(ctx, artifact_id), revision_id);
  const show = await revisionPresenterFor(ctx, [revision]);
  return { revision: { ...show(revision), canonical_payload: await payloadOf(ctx, revision) } };
};

export const recheck: Recheck<"artifact_revision_get"> = recheckInput;
