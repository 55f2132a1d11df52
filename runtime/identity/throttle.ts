import { eq, lte, sql } from "drizzle-orm";
import { ToolError } from "../core/errors.ts";
import { dbOf, type Store } from "./store.ts";
import { attempts } from "./tables.ts";
import { hashToken } from "./tokens.ts";

const WINDOW_MINUTES = 15;
const LIMITS = { password: 10, recovery: 3 };
type Kind = keyof typeof LIMITS;

const keyOf = (kind: Kind, email: string) => hashToken(`${kind} ${email}`);

/** Counts before the try is judged, so that parallel guesses gain nothing. An unknown address counts like any other. */
export async function countAttempt(store: Store, kind: Kind, email: string): Promise<void> {
  const db = dbOf(store);
  await db.delete(attempts).where(lte(attempts.resets_at, sql`now()`));
  const [row] = await db
    .insert(attempts)
    .values({
      key: keyOf(kind, email),
      count: 1,
      resets_at: sql`now() + ${WINDOW_MINUTES} * interval '1 minute'`,
    })
    .onConflictDoUpdate({ target: attempts.key, set: { count: sql`${attempts.count} + 1` } })
    .returning({ count: attempts.count });
  if (row && row.count <= LIMITS[kind]) return;
  throw new ToolError(
    "RATE_LIMITED",
    `Too many attempts for this address. Wait ${WINDOW_MINUTES} minutes, or use a sign-in link.`,
  );
}

export async function forgetAttempts(store: Store, kind: Kind, email: string): Promise<void> {
  await dbOf(store)
    .delete(attempts)
    .where(eq(attempts.key, keyOf(kind, email)));
}
