import { sql } from "drizzle-orm";
import type { CardGuard } from "svc";
import { currentWorkspace, type GuardedCard, isRecord, isUuid } from "svc/internal";

/** The ids among a card's input fields, and those of what its result holds. */
function idsOn({ input, result }: GuardedCard): string[] {
  const made = Object.values(result ?? {}).map((member) => isRecord(member) && member.id);
  return [...Object.values(input), ...made].flatMap((id) =>
    typeof id === "string" && isUuid(id) ? id.toLowerCase() : [],
  );
}

/** While a module is off, its own guards cannot say who may see one of its rows, so nobody reads a card that names one. */
export const aboutRowsOfOffModules: CardGuard = async (cards, { catalog, db }) => {
  const tables = Object.values(catalog.off.modules).flatMap(({ guarded_table }) => guarded_table ?? []);
  const ids = tables.length > 0 ? cards.flatMap(idsOn) : [];
  const guarded = new Set<string>();
  for (const table of ids.length > 0 ? tables : []) {
    const rows = await db
      .select({ id: sql<string>`id::text` })
      .from(sql`${sql.identifier(table)}`)
      .where(sql`workspace_id = ${currentWorkspace} and id = any(${sql.param(ids)})`);
    for (const { id } of rows) guarded.add(id);
  }
  return guarded.size === 0 ? [] : cards.filter((card) => idsOn(card).some((id) => guarded.has(id)));
};
