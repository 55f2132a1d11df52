import { and, eq, inArray } from "drizzle-orm";
import { apiKeys, members, pagesOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";

const listKeys = pagesOf(apiKeys);

export const handler: Handler<"workspace_key_list"> = async (input, ctx) => {
  const page = await listKeys(ctx, input);
  const holders = await ctx.db
    .select({ id: members.id, email: members.email })
    .from(members)
    .where(
      and(
        eq(members.workspace_id, ctx.workspace.id),
        inArray(
          members.id,
          page.rows.map((key) => key.member_id),
        ),
      ),
    );
  const emails = new Map(holders.map(({ id, email }) => [id, email]));
  return {
    keys: page.map(({ token_hash: _hash, updated_at: _updated, ...key }) => ({
      ...key,
      email: emails.get(key.member_id) as string,
    })),
  };
};
