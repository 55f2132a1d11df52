import type { Handler, Recheck } from "../../generated/handlers.ts";
import { recheckInput, visibleArtifact } from "./access/visibility.ts";
import { present } from "./present.ts";

export const handler: Handler<"artifact_get"> = async ({ artifact_id, revision_id }, ctx) =>
  present(ctx, await visibleArtifact(ctx, artifact_id), revision_id);

export const recheck: Recheck<"artifact_get"> = recheckInput;
