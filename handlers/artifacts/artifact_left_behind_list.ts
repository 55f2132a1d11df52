import { eq, sql } from "drizzle-orm";
import { members, pagesOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { isTakenOverFrom, leftBehindBy } from "./access/left-behind.ts";
import { artifacts } from "./tables.ts";

const listLeavers = pagesOf(members, {
  where: sql`${eq(members.status, "inactive")} and exists ${leftBehindBy(members.id)}`,
});

export const handler: Handler<"artifact_left_behind_list"> = async (input, ctx) => {
  const page = await listLeavers(ctx, input);
  const counts = new Map<string, number>();
  for (const { id } of page.rows) counts.set(id, await ctx.db.$count(artifacts, isTakenOverFrom(id)));
  return { members: page.map(({ id, email }) => ({ user_id: id, email, count: counts.get(id) as number })) };
};
