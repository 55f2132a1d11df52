// A path names what goes back as one: a column, or one key of a merged column as `column.key`.
import { type SQL, sql } from "drizzle-orm";
import type { Catalog } from "../../contract/catalog.ts";
import { changes } from "../tables.ts";
import { type Tracked, trackedTables } from "../tracked.ts";

/** The one path of a creation or a deletion. */
export const WHOLE_RECORD = "*";

export const columnOf = (path: string) => path.split(".", 1)[0] as string;

/** Undefined for a whole column. */
export const keyOf = (path: string) => (path.includes(".") ? path.slice(path.indexOf(".") + 1) : undefined);

/** Gives a test of whether a path overlaps any of these. */
export function overlapping(paths: Iterable<string>): (path: string) => boolean {
  const all = new Set(paths);
  const columns = new Set([...all].map(columnOf));
  return (path) => all.has(WHOLE_RECORD) || all.has(path) || all.has(columnOf(path)) || columns.has(path);
}

/** False for a computed column, and for one that the table no longer has. */
export function isWritable({ columns }: Tracked, path: string): boolean {
  const column = columns.get(columnOf(path))?.column;
  return path === WHOLE_RECORD || (column !== undefined && !column.generated);
}

/** The paths as callers name them. Those of hidden fields are left out. */
export function shownFields({ columns }: Tracked, paths: string[]): string[] {
  return paths.flatMap((path) => {
    const column = columns.get(columnOf(path));
    return column?.isShown ? column.field + path.slice(columnOf(path).length) : [];
  });
}

/** The paths of a row of `changes`. */
export function pathsOfChange(catalog: Catalog): SQL<string[]> {
  const merged = [...trackedTables(catalog).values()]
    .filter((tracked) => tracked.merged.length > 0)
    .map(
      (tracked) =>
        sql`when ${changes.table_name} = ${tracked.name} then ${sql.param(tracked.merged)}::text[]`,
    );
  return sql`case when ${changes.action} = 'updated' then svc_changed_paths(${changes.before}, ${changes.after},
    case when false then null ${sql.join(merged, sql` `)} else '{}'::text[] end) else array[${WHOLE_RECORD}::text] end`;
}
