import type { Handler, Recheck } from "../../generated/handlers.ts";
import { assertEndsVisible, presentRelation } from "./relations.ts";
import { relationRows } from "./rows.ts";

export const handler: Handler<"artifact_relation_add"> = async (input, ctx) => {
  await assertEndsVisible(ctx, [input]);
  if (input.from_artifact_id.toLowerCase() === input.to_artifact_id.toLowerCase())
    throw ctx.error("INVALID_FIELD", "to_artifact_id must be another Artifact than from_artifact_id.");
  return {
    relation: presentRelation(await relationRows.insert(ctx, { ...input, author_user_id: ctx.member.id })),
  };
};

export const recheck: Recheck<"artifact_relation_add"> = ({ input }, ctx) => assertEndsVisible(ctx, [input]);
