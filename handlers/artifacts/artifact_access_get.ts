import type { Handler, Recheck } from "../../generated/handlers.ts";
import { recheckInput, visibleArtifact } from "./access/visibility.ts";
import { presentAccess } from "./present.ts";

export const handler: Handler<"artifact_access_get"> = async ({ artifact_id }, ctx) => ({
  access: await presentAccess(ctx, await visibleArtifact(ctx, artifact_id)),
});

export const recheck: Recheck<"artifact_access_get"> = recheckInput;
