import type { Handler, Recheck } from "../../generated/handlers.ts";
import { assertVisible, visibleArtifact } from "./access/visibility.ts";
import { presenterFor } from "./present.ts";
import { findArtifacts } from "./search/find.ts";
import { snippetsOf } from "./search/snippets.ts";
import { soughtTerms } from "./search/terms.ts";

export const handler: Handler<"artifact_search"> = async ({ query, ...search }, ctx) => {
  if (search.parent_folder_id) await visibleArtifact(ctx, search.parent_folder_id);
  const terms = soughtTerms(query);
  const page = await findArtifacts(ctx, terms, search);
  const present = await presenterFor(
    ctx,
    page.rows.map(({ artifact }) => artifact),
  );
  const snippets = await snippetsOf(ctx, page.rows, terms);
  return { artifacts: page.map((match) => ({ ...present(match.artifact), ...snippets.get(match) })) };
};

export const recheck: Recheck<"artifact_search"> = ({ data }, ctx) =>
  assertVisible(
    ctx,
    data.artifacts.flatMap(({ id, transcript_artifact_id }) => [id, transcript_artifact_id ?? id]),
  );
