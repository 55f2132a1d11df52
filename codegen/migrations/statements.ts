import { createRequire } from "node:module";
import type * as DrizzleKit from "drizzle-kit/api";
import { NIL as NO_ID } from "uuid";
import { type SchemaSnapshot, withoutRemoved } from "./snapshot.ts";

// Through `import`, this huge file would be scanned from end to end before it ran, which takes a second.
const { generateDrizzleJson, generateMigration }: typeof DrizzleKit = createRequire(import.meta.url)(
  "drizzle-kit/api",
);

export function describeTables(tables: Record<string, unknown>): SchemaSnapshot {
  // The random id would make every snapshot differ from the last.
  return JSON.parse(JSON.stringify({ ...generateDrizzleJson(tables), id: NO_ID, prevId: NO_ID }));
}

/** Removals, then additions. Given both at once, drizzle-kit stops to ask at the terminal what is a rename. */
export async function statementsBetween(before: SchemaSnapshot, after: SchemaSnapshot): Promise<string[]> {
  const between = withoutRemoved(before, after);
  const step = (from: SchemaSnapshot, to: SchemaSnapshot) => generateMigration(from as never, to as never);
  const removals = await step(before, between);
  // Dropping a table takes the foreign keys to it along, which drizzle-kit then drops again.
  const tolerant = removals.map((statement) => statement.replace(/DROP CONSTRAINT (?!IF)/, "$&IF EXISTS "));
  return [...tolerant, ...(await step(between, after))].map((statement) => statement.trim());
}
