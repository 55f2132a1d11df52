import { and, inArray, sql } from "drizzle-orm";
import { isUuid } from "../../contract/formats.ts";
import { trackedTables } from "../../history/tracked.ts";
import { headOf } from "../../text/phrases.ts";
import type { CardNote, ReadContext } from "../handler.ts";

const LONGEST_TITLE = 200;

/** For each input field that holds the id of a record which the reader may see, what people call that record now. */
export async function recordsNamedIn(
  ctx: ReadContext<never>,
  input: Record<string, unknown>,
): Promise<CardNote[]> {
  const { db, session, catalog, member, mayUse, mayCall } = ctx;
  const fields = Object.entries(input).flatMap(([field, id]) =>
    typeof id === "string" && isUuid(id) ? { field, id: id.toLowerCase() } : [],
  );
  if (!member || fields.length === 0) return [];
  const ids = fields.map(({ id }) => id);
  const lookUps = [...trackedTables(catalog).values()].flatMap(
    ({ table, title, labels, readers, visible }) => {
      if (title === undefined || !readers.some(mayCall)) return [];
      const isNamed = and(
        inArray(table.id, ids),
        visible?.({ db, session, catalog, member, mayUse, mayCall }),
      );
      return sql`select ${table.id} as id, ${labels.one}::text as noun, ${sql.identifier(title)}::text as title
      from ${table} where ${isNamed}`;
    },
  );
  if (lookUps.length === 0) return [];
  const found = await db
    .select({ id: sql<string>`id`, noun: sql<string>`noun`, title: sql<string | null>`title` })
    .from(sql`(${sql.join(lookUps, sql` union all `)}) as named`);
  return fields.flatMap(({ field, id }) => {
    const record = found.find((one) => one.id === id);
    if (!record?.title) return [];
    return {
      label: `Its ${field}`,
      text: `The ${record.noun.toLowerCase()} “${headOf(record.title, LONGEST_TITLE)}”`,
    };
  });
}
