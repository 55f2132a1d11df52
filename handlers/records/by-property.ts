import { getTableColumns, type SQL, sql } from "drizzle-orm";
import { Page, type ReadContext } from "svc";
import {
  allOf,
  decodeCursor,
  encodeCursor,
  firstRows,
  isUuid,
  type Narrowing,
  pin,
  rangeOfValue,
  unseenLimit,
} from "svc/internal";
import type { PropertyDefinition } from "../../generated/types.ts";
import { comparable, indexOf, sortKeyOf } from "./filters.ts";
import type { ObjectTypeRow } from "./rows.ts";
import { records } from "./tables.ts";

const { workspace_id, _source_id, _search, ...columns } = getTableColumns(records);

const [LOWEST_ID, HIGHEST_ID] = ["0".repeat(32), "f".repeat(32)];

/** A page in the order of a property. The records without a value come last, by a query of their own. */
export async function byProperty(
  { db }: Pick<ReadContext, "db">,
  type: ObjectTypeRow,
  property: PropertyDefinition,
  kept: Narrowing,
  { order, cursor, limit }: { order: string; cursor?: string; limit: number },
) {
  const key = comparable(property);
  const list = `records ${order} ${property.type}`;
  const descending = order.startsWith("-");
  const [beyond, direction] = (descending ? ["<", "desc"] : [">", "asc"]).map(sql.raw);
  const isNumeric = ["number", "integer", "choice"].includes(property.type);
  const fits = ([value, id]: unknown[]) =>
    isUuid(id) &&
    (value === null ||
      (isNumeric ? Number.isFinite(value) : /^[^\0]*$/.test(value as string) && typeof value === "string"));
  const [value, id] = cursor === undefined ? [] : decodeCursor(list, cursor, fits);

  function read(only: SQL, walk: Narrowing & { order: string[]; bounds?: SQL }) {
    const count = limit + 1;
    const first = firstRows(records, { ...kept, ...walk, where: allOf(kept.where, only), descending, count });
    return db
      .select({ ...columns, position: sql<string | number | null>`${key}` })
      .from(first.from)
      .where(first.where)
      .orderBy(...(walk.order.length > 1 ? [sql`${key} ${direction}`] : []), sql`${records.id} ${direction}`)
      .limit(unseenLimit(count));
  }

  function readValued() {
    const { sortKey, ...index } = indexOf(type, property.key);
    const after =
      cursor === undefined
        ? sql`${key} is not null`
        : sql`(${key}, ${records.id}) ${beyond} (${value}, ${id}::uuid)`;
    if (!property.choices) {
      // A text's position is its sort key already.
      const start = property.type === "text" ? sql`${value}::text` : sortKeyOf(value);
      const where =
        cursor === undefined ? undefined : sql`(${sortKey}, id) ${beyond} (${start}, ${id}::uuid)`;
      // A filter's range of the same property has to start at the cursor too.
      const paths = kept.paths?.map((path) =>
        Array.isArray(path) && path[0]?.keys[0] === index.keys[0]
          ? path.map((range) => ({ ...range, where: allOf(where, range.where) }))
          : path,
      );
      return read(after, { order: index.keys, inOrder: { ...index, where }, paths });
    }
    // The type can reorder its choices, so the index holds their text, and each has a range of its own.
    const [place, from] = [sql`${value ?? null}::float8`, descending ? HIGHEST_ID : LOWEST_ID];
    const each = sql`select choice, records_sort_key(to_jsonb(choice)) collate "C" as sort_key,
        case when place = ${place} then ${id ?? null}::uuid else ${from}::uuid end as after_id
      from unnest(${sql.param(property.choices)}::text[]) with ordinality as choices(choice, place)
      where (${place} ${beyond} place) is not true offset 0`;
    const where = sql`${pin(sortKey, sql`wanted.sort_key`)} and id ${beyond} wanted.after_id
      and properties ->> ${property.key}::text = wanted.choice`;
    return read(after, { order: index.keys, inOrder: { ...index, pinned: 1, each, where } });
  }

  const found = value === null ? [] : await readValued();
  if (found.length <= limit) {
    const inOrder = rangeOfValue(records.object_type_id, sql.param(type.id));
    const bounds = value === null ? sql`id ${beyond} ${id}::uuid` : undefined;
    found.push(...(await read(sql`${key} is null`, { order: ["id"], inOrder, bounds })));
  }
  const rows = found.slice(0, limit).map(({ position: _, ...row }) => row);
  return new Page(rows, found.length > limit, (at) =>
    encodeCursor(list, [found[at]?.position ?? null, found[at]?.id ?? null]),
  );
}
