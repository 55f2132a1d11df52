import { eq } from "drizzle-orm";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { lockArtifact, recheckInput } from "./access/visibility.ts";
import { present } from "./present.ts";
import { artifactRows } from "./rows.ts";
import { artifacts } from "./tables.ts";
import { holdTree, laterUpdate, subtreeOf } from "./tree.ts";

export const handler: Handler<"artifact_archive"> = async ({ artifact_id }, ctx) => {
  await holdTree(ctx, "change");
  const { id, lifecycle_state } = await lockArtifact(ctx, artifact_id);
  if (lifecycle_state === "archived") throw ctx.error("STATE_CONFLICT", "This Artifact is archived already.");
  await ctx.db
    .update(artifacts)
    .set({ lifecycle_state: "archived", archived_with_id: id, updated_at: laterUpdate })
    .where(subtreeOf(id, eq(artifacts.lifecycle_state, "active")));
  return present(ctx, await artifactRows.get(ctx, id));
};

export const recheck: Recheck<"artifact_archive"> = recheckInput;
