import { and, eq } from "drizzle-orm";
import { CallContext, cardIsWaiting, cards, withdrawCardsOf } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { mayRevoke, seesEveryKey } from "./key-access.ts";
import { keyRows, memberRows } from "./membership.ts";
import { onAccessEnded } from "./registries.ts";

export const handler: Handler<"workspace_key_revoke"> = async ({ id }, ctx) => {
  const key = await keyRows.lock(ctx, id);
  CallContext.concerns(ctx, key.id);
  if (ctx.member && ctx.member.id !== key.member_id) {
    if (!seesEveryKey(ctx.member)) throw ctx.error("NOT_FOUND", "You have no key with that id.");
    if (!mayRevoke(ctx.member, await memberRows.get(ctx, key.member_id)))
      throw ctx.error("FORBIDDEN", "This key is an owner's. Ask an owner to revoke it.");
  }
  const revoked_at = key.revoked_at ?? new Date().toISOString();
  await keyRows.update(ctx, id, { revoked_at });
  const withdrawn_cards = await ctx.db.$count(cards, and(eq(cards.key_id, key.id), cardIsWaiting));
  for (const end of [...onAccessEnded(ctx.catalog), withdrawCardsOf])
    await end(ctx, { keyId: key.id }, "Its key was revoked.");
  return { id: key.id, revoked_at, withdrawn_cards };
};
