import { eq, sql } from "drizzle-orm";
import type { Database } from "../storage/database.ts";
import { endLinks } from "./links.ts";
import { endSessions } from "./sessions.ts";
import { dbOf, withPerson } from "./store.ts";
import { signOuts } from "./tables.ts";

export async function lastSignOut(database: Database, email: string) {
  const [last] = await dbOf(database).select().from(signOuts).where(eq(signOuts.email, email));
  return last;
}

/** Ends a person's ID tokens, console sessions and unused links. */
export function signOutEverywhere(database: Database, email: string): Promise<void> {
  return withPerson(database, email, async (store) => {
    await dbOf(store)
      .insert(signOuts)
      .values({ email, at: sql`now()`, count: 1 })
      .onConflictDoUpdate({
        target: signOuts.email,
        set: { at: sql`now()`, count: sql`${signOuts.count} + 1` },
      });
    await endSessions(store, { email });
    await endLinks(store, email);
  });
}
