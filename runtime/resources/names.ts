import { hash } from "node:crypto";

const LONGEST_IDENTIFIER = 63;

/** The name of an index or a constraint. Postgres would cut a long one, and two could then be equal. */
export function identifier(...parts: string[]): string {
  const name = parts.join("_");
  if (name.length <= LONGEST_IDENTIFIER) return name;
  return `${name.slice(0, LONGEST_IDENTIFIER - 9)}_${hash("sha256", name).slice(0, 8)}`;
}

export const foreignKeyName = (table: string, column: string) => identifier(table, column, "fk");
