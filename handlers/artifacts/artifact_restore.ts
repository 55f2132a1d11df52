import { sql } from "drizzle-orm";
import { quoted } from "svc/internal";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { moveWithoutWidening } from "./access/placement.ts";
import { lockArtifact, recheckInput, visibleAmong } from "./access/visibility.ts";
import { present } from "./present.ts";
import { artifactRows } from "./rows.ts";
import { artifacts } from "./tables.ts";
import { holdTree, laterUpdate, subtreeOf } from "./tree.ts";

export const handler: Handler<"artifact_restore"> = async ({ artifact_id }, ctx) => {
  await holdTree(ctx, "change");
  const artifact = await lockArtifact(ctx, artifact_id);
  if (artifact.lifecycle_state === "active")
    throw ctx.error("STATE_CONFLICT", "This Artifact is not archived.");

  const folder =
    artifact.parent_folder_id === null ? undefined : await artifactRows.get(ctx, artifact.parent_folder_id);
  if (folder?.lifecycle_state === "archived") {
    if ((await visibleAmong(ctx, [folder.id])).size > 0)
      throw ctx.error(
        "STATE_CONFLICT",
        `Its folder ${quoted(folder.title)} is archived. Restore that first.`,
      );
    // To this member it was at the root all along, and nobody else's folder should keep it from them.
    await moveWithoutWidening(ctx, artifact, null);
  }
  await ctx.db
    .update(artifacts)
    .set({ lifecycle_state: "active", archived_with_id: null, updated_at: laterUpdate })
    .where(subtreeOf(artifact.id, sql`${artifacts.archived_with_id} = ${artifact.archived_with_id}`));
  return present(ctx, await artifactRows.get(ctx, artifact.id));
};

export const recheck: Recheck<"artifact_restore"> = recheckInput;
