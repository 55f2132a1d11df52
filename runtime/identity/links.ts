import { and, eq, gt, lte, sql } from "drizzle-orm";
import type { Database } from "../storage/database.ts";
import { proveAddress } from "./accounts.ts";
import { startSession } from "./sessions.ts";
import { dbOf, type Store, withPerson } from "./store.ts";
import { signInLinks } from "./tables.ts";
import { hashToken, newSecret } from "./tokens.ts";

export const LINK_PATH = "/app/sign-in/link";

const isLive = (secret: string) =>
  and(eq(signInLinks.token_hash, hashToken(secret)), gt(signInLinks.expires_at, sql`now()`));

/** Give it only to the operator, or mail it to the address: spending it proves that address. */
export async function newSignInLink(
  { database, publicUrl }: { database: Database; publicUrl: string },
  email: string,
  minutes: number,
): Promise<string> {
  const secret = newSecret();
  const expires_at = new Date(Date.now() + minutes * 60_000).toISOString();
  await dbOf(database).delete(signInLinks).where(lte(signInLinks.expires_at, sql`now()`));
  await dbOf(database)
    .insert(signInLinks)
    .values({ token_hash: hashToken(secret), email, expires_at });
  return `${publicUrl}${LINK_PATH}/${secret}`;
}

export async function findLink(store: Store, secret: string): Promise<{ email: string } | undefined> {
  const [link] = await dbOf(store)
    .select({ email: signInLinks.email })
    .from(signInLinks)
    .where(isLive(secret));
  return link;
}

/** Gives a session's token, to the first caller only. */
export async function spendLink(database: Database, secret: string): Promise<string | undefined> {
  const link = await findLink(database, secret);
  if (!link) return undefined;
  return withPerson(database, link.email, async (store) => {
    const spent = await dbOf(store).delete(signInLinks).where(isLive(secret)).returning();
    if (spent.length === 0) return undefined;
    await proveAddress(store, link.email);
    return startSession(store, link);
  });
}

export async function endLinks(store: Store, email: string): Promise<void> {
  await dbOf(store).delete(signInLinks).where(eq(signInLinks.email, email));
}
