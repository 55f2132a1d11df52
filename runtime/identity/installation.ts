import { eq } from "drizzle-orm";
import type { Database } from "../storage/database.ts";
import { dbOf } from "./store.ts";
import { installation } from "./tables.ts";

export async function readFact(database: Database, name: string): Promise<string | undefined> {
  const [fact] = await dbOf(database).select().from(installation).where(eq(installation.name, name));
  return fact?.value;
}

/** Records a fact unless it is recorded already, and gives the value that stands. */
export async function settleFact(database: Database, name: string, value: string): Promise<string> {
  await dbOf(database).insert(installation).values({ name, value }).onConflictDoNothing();
  return (await readFact(database, name)) as string;
}
