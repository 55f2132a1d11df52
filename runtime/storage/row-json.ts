import { type SQL, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";

/** These columns as a JSON object's text, in their order. Parsed, it equals the row that `wire.ts` would have read. */
export function rowAsJson(columns: Record<string, AnyPgColumn>): SQL {
  const members = Object.entries(columns).map(
    ([key, column]) => sql`${jsonValueOf(column)} as ${sql.identifier(key)}`,
  );
  return sql`(select row_to_json(members.*)::text from (select ${sql.join(members, sql`, `)}) as members)`;
}

function jsonValueOf(column: AnyPgColumn): SQL {
  const type = column.getSQLType();
  if (type.startsWith("timestamp"))
    return sql`to_char(${column} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
  // JavaScript writes NaN and the infinities as null. jsonb spells a number out, so its text is never the shorter one.
  if (type === "double precision")
    return sql`case when abs(${column}) < 'Infinity' then to_jsonb(${column}) end`;
  return sql`${column}`;
}
