import { equals, pagesOf } from "svc";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { recheckInput, visibleArtifact } from "./access/visibility.ts";
import { revisionPresenterFor } from "./present.ts";
import { revisions } from "./tables.ts";

const listRevisions = pagesOf(revisions, {
  filters: { artifact_id: equals(revisions.artifact_id) },
  orderBy: [revisions.number],
  descending: true,
});

export const handler: Handler<"artifact_revision_list"> = async (input, ctx) => {
  await visibleArtifact(ctx, input.artifact_id);
  const page = await listRevisions(ctx, input);
  return { revisions: page.map(await revisionPresenterFor(ctx, page.rows)) };
};

export const recheck: Recheck<"artifact_revision_list"> = recheckInput;
