import { equals, pagesOf } from "svc";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { visibleView } from "./access.ts";
import { versions } from "./tables.ts";

const listVersions = pagesOf(versions, {
  filters: { custom_view_id: equals(versions.custom_view_id) },
  orderBy: [versions.number],
  descending: true,
});

export const handler: Handler<"artifact_list_view_versions"> = async (input, ctx) => {
  await visibleView(ctx, input.custom_view_id);
  const page = await listVersions(ctx, input);
  return { versions: page.map(({ data_hash: _hash, updated_at: _at, ...version }) => version) };
};

export const recheck: Recheck<"artifact_list_view_versions"> = async ({ input }, ctx) => {
  await visibleView(ctx, input.custom_view_id);
};
