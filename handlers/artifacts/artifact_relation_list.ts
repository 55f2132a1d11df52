import { and, eq, inArray, isNull, or, sql } from "drizzle-orm";
import { pagesOf } from "svc";
import { pathOf, rangeOfValue } from "svc/internal";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { namesVisible, visibleArtifact } from "./access/visibility.ts";
import { assertEndsVisible, presentRelation } from "./relations.ts";
import { relations } from "./tables.ts";

const listRelations = pagesOf(relations, {
  byHand: ["artifact_id", "direction", "relation_types", "include_revoked"],
});

export const handler: Handler<"artifact_relation_list"> = async (input, ctx) => {
  const { id } = await visibleArtifact(ctx, input.artifact_id);
  const { from_artifact_id: from, to_artifact_id: to } = relations;
  const only = and(
    or(
      input.direction === "inbound" ? undefined : and(eq(from, id), namesVisible(ctx, to)),
      input.direction === "outbound" ? undefined : and(eq(to, id), namesVisible(ctx, from)),
    ),
    input.relation_types && inArray(relations.relation_type, input.relation_types),
    input.include_revoked ? undefined : isNull(relations.revoked_at),
  );
  const ends = { outbound: [from], inbound: [to], both: [from, to] }[input.direction ?? "both"];
  const paths = pathOf(...ends.map((end) => rangeOfValue(end, sql.param(id))));
  return { relations: (await listRelations(ctx, input, { where: only, paths })).map(presentRelation) };
};

export const recheck: Recheck<"artifact_relation_list"> = ({ data }, ctx) =>
  assertEndsVisible(ctx, data.relations);
