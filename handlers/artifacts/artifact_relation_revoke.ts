import { and, eq } from "drizzle-orm";
import { quoted } from "svc/internal";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { namesVisible } from "./access/visibility.ts";
import { assertEndsVisible, presentRelation } from "./relations.ts";
import { relationRows } from "./rows.ts";
import { relations } from "./tables.ts";

export const handler: Handler<"artifact_relation_revoke"> = async ({ relation_id }, ctx) => {
  const [relation] = await ctx.db
    .select()
    .from(relations)
    .where(
      and(
        eq(relations.id, relation_id),
        namesVisible(ctx, relations.from_artifact_id),
        namesVisible(ctx, relations.to_artifact_id),
      ),
    )
    .for("no key update");
  if (!relation)
    throw ctx.error("NOT_FOUND", `There is no relation ${quoted(relation_id)} that this member may see.`);
  if (relation.revoked_at !== null) throw ctx.error("STATE_CONFLICT", "This relation is revoked already.");
  const revoked = await relationRows.update(ctx, relation.id, { revoked_at: new Date().toISOString() });
  return { relation: presentRelation(revoked) };
};

export const recheck: Recheck<"artifact_relation_revoke"> = ({ data }, ctx) =>
  assertEndsVisible(ctx, [data.relation]);
