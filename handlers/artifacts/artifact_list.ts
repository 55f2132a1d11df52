import { sql } from "drizzle-orm";
import { pagesOf } from "svc";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { assertVisible, isVisible, visibleArtifact } from "./access/visibility.ts";
import { newestIds } from "./newest.ts";
import { presenterFor } from "./present.ts";
import { artifacts } from "./tables.ts";

const listArtifacts = pagesOf(artifacts, {
  byHand: [
    "scope",
    "category",
    "parent_folder_id",
    "retention_class",
    "kinds",
    "origin_svc_id",
    "owner_user_id",
    "lifecycle_state",
    "visibility_label",
  ],
  descending: true,
});

export const handler: Handler<"artifact_list"> = async (input, ctx) => {
  if (input.parent_folder_id) await visibleArtifact(ctx, input.parent_folder_id);
  const page = await listArtifacts(ctx, input, async ([before]) => {
    const ids = await newestIds(ctx, input, input.limit + 1, before as string | undefined);
    return { where: isVisible(ctx), among: sql`select unnest(${sql.param(ids)}::text::uuid[]) as id` };
  });
  return { artifacts: page.map(await presenterFor(ctx, page.rows)) };
};

export const recheck: Recheck<"artifact_list"> = ({ data }, ctx) =>
  assertVisible(
    ctx,
    data.artifacts.map(({ id }) => id),
  );
