import { pagesOf } from "svc";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { assertVisible, visibleArtifact } from "./access/visibility.ts";
import { visibleAndMatching } from "./filters.ts";
import { presenterFor } from "./present.ts";
import { artifacts } from "./tables.ts";

const listArtifacts = pagesOf(artifacts, { descending: true });

export const handler: Handler<"artifact_list"> = async (input, ctx) => {
  if (input.parent_folder_id) await visibleArtifact(ctx, input.parent_folder_id);
  const page = await listArtifacts(ctx, input, visibleAndMatching(ctx, input));
  return { artifacts: page.map(await presenterFor(ctx, page.rows)) };
};

export const recheck: Recheck<"artifact_list"> = ({ data }, ctx) =>
  assertVisible(
    ctx,
    data.artifacts.map(({ id }) => id),
  );
