import { sql } from "drizzle-orm";
import { apiKeys, cardIsWaiting, cards, usageOf } from "svc/internal";

// Drizzle leaves a column's table out where a query has only one, and a subquery would then take the name for its own.
const [workspaceId, keyId] = [sql`${apiKeys}.workspace_id`, sql`${apiKeys}.id`];

export const keyUsage = usageOf(workspaceId, keyId);

export const keyWaitingCards = sql<number>`(select count(*)::int from ${cards}
  where ${cards.workspace_id} = ${workspaceId} and ${cards.key_id} = ${keyId} and ${cardIsWaiting})`;

/** A large write can be held while its key is still under the cap, so a waiting card counts too. */
export const keyIsAtCap = sql<boolean>`(${apiKeys.hourly_cap} is not null and ${apiKeys.revoked_at} is null and (
  ${keyUsage} >= ${apiKeys.hourly_cap} or exists (
    select from ${cards} where ${cards.workspace_id} = ${workspaceId} and ${cards.key_id} = ${keyId}
      and ${cards.held_by} = 'hourly_cap' and ${cardIsWaiting})))`;
