import { and, desc, eq, inArray, sql } from "drizzle-orm";
import { choice, compares, equals, members, pagesOf, type ReadContext } from "svc";
import { apiKeys, receipts } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { seesEveryKey } from "./key-access.ts";
import { keyIsAtCap, keyUsage, keyWaitingCards } from "./key-usage.ts";

const listKeys = pagesOf(apiKeys, {
  filters: {
    id: equals(apiKeys.id),
    holder: equals(apiKeys.member_id),
    is_at_cap: choice({ true: keyIsAtCap }),
    revoked_since: compares(apiKeys.revoked_at, ">="),
  },
});

export const handler: Handler<"workspace_key_list"> = async (input, ctx) => {
  const holder = ctx.member && !seesEveryKey(ctx.member) ? ctx.member.id : undefined;
  const page = await listKeys(ctx, { ...input, holder });
  const found = await holdersAndUse(
    ctx,
    page.rows.map(({ id }) => id),
  );
  const byId = new Map(found.map((row) => [row.id, row]));
  return {
    keys: page.map(({ token_hash: _hash, updated_at: _updated, ...key }) => ({
      ...key,
      ...(byId.get(key.id) as (typeof found)[number]),
    })),
  };
};

function holdersAndUse({ db, workspace }: ReadContext, ids: string[]) {
  const latest = db
    .select({ at: receipts.at })
    .from(receipts)
    .where(and(eq(receipts.workspace_id, apiKeys.workspace_id), eq(receipts.key_id, apiKeys.id)))
    .orderBy(desc(receipts.id))
    .limit(1)
    .as("latest");
  return db
    .select({
      id: apiKeys.id,
      email: members.email,
      role: members.role,
      is_member_active: sql<boolean>`${members.status} = 'active'`,
      waiting_cards: keyWaitingCards,
      last_used_at: latest.at,
      hourly_usage: keyUsage,
      is_at_cap: keyIsAtCap,
    })
    .from(apiKeys)
    .innerJoin(
      members,
      and(eq(members.workspace_id, apiKeys.workspace_id), eq(members.id, apiKeys.member_id)),
    )
    .leftJoinLateral(latest, sql`true`)
    .where(and(eq(apiKeys.workspace_id, workspace.id), inArray(apiKeys.id, ids)));
}
