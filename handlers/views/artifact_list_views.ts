import { and, eq, inArray, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import { contains, equals, pagesOf } from "svc";
import { currentWorkspace } from "svc/internal";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { type ArtifactRow, artifacts, assertVisible, isVisible } from "../artifacts/index.ts";
import { summaryOf } from "./present.ts";
import { views } from "./tables.ts";

const listViews = pagesOf(views, {
  filters: { placement: equals(views.placement) },
  byHand: ["status", "search"],
  descending: true,
});

const isActive = eq(artifacts.lifecycle_state, "active");
const HAS_STATUS = new Map<string | undefined, SQL | undefined>([
  [undefined, isActive],
  ["draft", and(isActive, isNull(views.published_version))],
  ["published", and(isActive, isNotNull(views.published_version))],
  ["archived", eq(artifacts.lifecycle_state, "archived")],
]);

export const handler: Handler<"artifact_list_views"> = async (input, ctx) => {
  const { status, search } = input;
  const fits = and(
    eq(artifacts.id, views.id),
    isVisible(ctx),
    HAS_STATUS.get(status) ?? sql`false`,
    search ? contains(artifacts.title, views.prompt)(search).where(sql`${search}::text`) : undefined,
  );
  const page = await listViews(ctx, input, {
    where: sql`exists (select from ${artifacts} where ${fits} offset 0)`,
    paths: [],
  });
  const ids = page.rows.map(({ id }) => id);
  const theirs = await ctx.db
    .select()
    .from(artifacts)
    .where(and(eq(artifacts.workspace_id, currentWorkspace), inArray(artifacts.id, ids)));
  return {
    views: page.map((view) =>
      summaryOf({ view, artifact: theirs.find(({ id }) => id === view.id) as ArtifactRow }),
    ),
  };
};

export const recheck: Recheck<"artifact_list_views"> = ({ data }, ctx) =>
  assertVisible(
    ctx,
    data.views.map(({ id }) => id),
  );
