import type { Handler, Recheck } from "../../generated/handlers.ts";
import { assertActive, lockArtifact, recheckInput } from "./access/visibility.ts";
import { addRevision, assertUnsigned, revisionOf } from "./content/revisions.ts";
import { applyOperation, assertSuits } from "./operations/apply.ts";
import { present } from "./present.ts";
import { payloadRows } from "./rows.ts";

export const handler: Handler<"artifact_apply_operation"> = async (
  { artifact_id, base_revision_id, operation, change_summary },
  ctx,
) => {
  const artifact = await lockArtifact(ctx, artifact_id);
  assertSuits(operation, artifact.kind);
  assertActive(artifact);
  assertUnsigned(artifact);
  const base = await revisionOf(ctx, artifact, base_revision_id);
  if (base.id !== artifact.base_revision_id)
    throw ctx.error(
      "REVISION_CONFLICT",
      "base_revision_id is not the current revision. Read the Artifact again, and make the edit on what it says now.",
    );

  const { content } = await payloadRows.get(ctx, base.id);
  const payload = applyOperation(content, operation);
  const authorship = {
    author_user_id: ctx.member.id,
    summary: change_summary,
    operation_type: operation.type,
  };
  return present(ctx, await addRevision(ctx, artifact, { payload }, authorship));
};

export const recheck: Recheck<"artifact_apply_operation"> = recheckInput;
