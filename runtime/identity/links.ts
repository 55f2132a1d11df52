import { and, eq, gt, inArray, sql } from "drizzle-orm";
import type { Database } from "../storage/database.ts";
import { memberIds } from "./accounts.ts";
import { dbOf, type Store } from "./store.ts";
import { invitations, signInLinks } from "./tables.ts";
import { hashToken, newSecret } from "./tokens.ts";

export const LINK_PATH = "/app/sign-in/link";

export const isLiveLink = (secret: string) =>
  and(eq(signInLinks.token_hash, hashToken(secret)), gt(signInLinks.expires_at, sql`now()`));

/** Give it only to the operator, or mail it to the address: spending it proves that address. */
export async function newSignInLink(
  { database, publicUrl }: { database: Database; publicUrl: string },
  email: string,
  minutes: number,
): Promise<string> {
  const secret = newSecret();
  const expires_at = new Date(Date.now() + minutes * 60_000).toISOString();
  await dbOf(database)
    .insert(signInLinks)
    .values({ token_hash: hashToken(secret), email, expires_at });
  return `${publicUrl}${LINK_PATH}/${secret}`;
}

export async function findLink(store: Store, secret: string): Promise<{ email: string } | undefined> {
  const [link] = await dbOf(store)
    .select({ email: signInLinks.email })
    .from(signInLinks)
    .where(isLiveLink(secret));
  return link;
}

/** An owner's sign-in link is among them, though it is stored as a reopened invitation. */
export async function endLinks(store: Store, email: string): Promise<void> {
  const db = dbOf(store);
  await db.delete(signInLinks).where(eq(signInLinks.email, email));
  await db
    .update(invitations)
    .set({ is_reopened: false })
    .where(and(inArray(invitations.member_id, memberIds(store, email)), eq(invitations.is_reopened, true)));
}
