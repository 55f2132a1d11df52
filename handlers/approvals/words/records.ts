import { and, eq } from "drizzle-orm";
import { members } from "svc";
import { type Card, currentWorkspace, isAmong, isUuid, knownRecords, trackedTables } from "svc/internal";
import type { Viewer } from "../visibility.ts";

export type NamedRecords = Map<string, { name?: string | null; currency?: unknown }>;

function idsIn(value: unknown): string[] {
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(idsIn);
  return isUuid(value) ? [value.toLowerCase()] : [];
}

/** By id, the records and members that these cards' inputs name, as far as the reader may learn of them. */
export async function recordsNamedOn(ctx: Viewer, some: Card[]): Promise<NamedRecords> {
  const ids = [...new Set(some.flatMap(({ input }) => idsIn(input)))];
  const named: NamedRecords = new Map();
  if (ids.length === 0) return named;
  for (const table of trackedTables(ctx.catalog).values())
    for (const [id, { name, currencies }] of await knownRecords(ctx, table, ids))
      named.set(id, { name, currency: Object.values(currencies ?? {})[0] });
  const people = await ctx.db
    .select({ id: members.id, name: members.email })
    .from(members)
    .where(and(eq(members.workspace_id, currentWorkspace), isAmong(members.id, ids)));
  for (const { id, name } of people) named.set(id, { name });
  return named;
}
