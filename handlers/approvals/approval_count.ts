import { and, count, desc, eq } from "drizzle-orm";
import { apiKeys, cardIsWaiting, cards } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { emailsOf } from "../workspace/index.ts";
import { isVisible } from "./visibility.ts";

const MOST_GROUPS = 1000;

export const handler: Handler<"approval_count"> = async ({ only_waiting }, ctx) => {
  const by = { tool: cards.tool, member_id: cards.member_id, key_id: cards.key_id, name: apiKeys.name };
  const groups = await ctx.db
    .select({ ...by, count: count() })
    .from(cards)
    .leftJoin(apiKeys, and(eq(apiKeys.workspace_id, cards.workspace_id), eq(apiKeys.id, cards.key_id)))
    .where(and(isVisible(ctx), only_waiting ? cardIsWaiting : undefined))
    .groupBy(...Object.values(by))
    .orderBy(desc(count()))
    .limit(MOST_GROUPS);
  const emailOf = await emailsOf(
    ctx,
    groups.map(({ member_id }) => member_id),
  );
  return {
    groups: groups.map(({ tool, member_id, key_id, name, count }) => ({
      tool,
      proposer: key_id ?? member_id,
      email: emailOf(member_id),
      key_name: key_id && (name ?? "Unnamed"),
      count,
    })),
  };
};
