import { and, eq, type SQL, sql } from "drizzle-orm";
import { ToolError } from "svc";
import {
  allOf,
  currentWorkspace,
  fieldName,
  type IndexPath,
  type IndexRange,
  pin,
  rowsNamedBy,
  searches,
} from "svc/internal";
import type { PropertyDefinition, PropertyValues } from "../../generated/types.ts";
import type { ObjectTypeRow } from "./rows.ts";
import { records, values } from "./tables.ts";
import { checkedValues } from "./values.ts";

export type Filters = { search?: string } & Partial<Record<"equal" | "from" | "to", PropertyValues>>;

export const isRanged = ({ type }: PropertyDefinition) =>
  ["number", "integer", "date", "date_time"].includes(type);

/** Each path repeats the whole condition, and a filter may name 200 properties. */
const MOST_PATHS = 6;

const search = searches(records);

/** What a property is compared and ordered by. Dates and times are stored as text that sorts as they do. */
export function comparable({ key, type, choices }: PropertyDefinition): SQL {
  const text = sql`(${records.properties} ->> ${key}::text)`;
  if (type === "number" || type === "integer") return sql`${text}::float8`;
  if (choices) return sql`array_position(${sql.param(choices)}::text[], ${text})::float8`;
  return sql`${type === "text" ? sql`left(btrim(svc_fold(left(${text}, 200))), 100)` : text} collate "C"`;
}

export const sortKeyOf = (value: unknown) =>
  sql`(select records_sort_key(${JSON.stringify(value)}::text::jsonb))`;

/** The index of the records that have a value for the property. It is in the order of `sortKey`, and then of `id`. */
export function indexOf(type: ObjectTypeRow, key: string): IndexRange & { sortKey: SQL } {
  const name = `_value_${type.properties.findIndex((property) => property.key === key)}`;
  const sortKey = sql`${sql.identifier(name)}`;
  const entries = sql`select record_id as id, sort_key as ${sortKey} from ${values}
    where workspace_id = ${currentWorkspace} and object_type_id = ${type.id} and key = ${key}`;
  return { keys: [name, "id"], from: rowsNamedBy(records, entries, name), sortKey };
}

/** The condition on a type's records that these filters make, and the indexes that lead to those records. */
export function keptBy(type: ObjectTypeRow, filters: Filters): { where: SQL; paths: IndexPath[] } {
  const optional = type.properties.map((property) => ({ ...property, required: false }));
  const checked = (input: "equal" | "from" | "to") =>
    checkedValues(optional, filters[input] ?? {}, {}, input);
  const equal = checked("equal");
  const absent = Object.keys(filters.equal ?? {}).filter((key) => !Object.hasOwn(equal, key));
  const bounds = (["from", "to"] as const).flatMap((input) =>
    Object.entries(checked(input)).map(([key, value]) => {
      const property = optional.find((one) => one.key === key) as PropertyDefinition;
      if (isRanged(property)) return { property, operator: sql.raw(input === "from" ? ">=" : "<="), value };
      throw new ToolError(
        "INVALID_FIELD",
        `${fieldName([input, key])} is no number, date or time. Give it under equal.`,
      );
    }),
  );
  // An empty search matches every record, even one with no values.
  const text = filters.search ? sql`${filters.search}::text` : undefined;

  const where = and(
    eq(records.object_type_id, type.id),
    // Here the text's outer spaces count. The index ignores them, and so finds no fewer.
    text && sql`strpos(_search, (select svc_fold(${text}))) > 0`,
    Object.keys(equal).length > 0 ? sql`${records.properties} @> ${JSON.stringify(equal)}::jsonb` : undefined,
    ...absent.map((key) => sql`${records.properties} -> ${key}::text is null`),
    ...bounds.map(({ property, operator, value }) => sql`${comparable(property)} ${operator} ${value}`),
  ) as SQL;

  const paths = (text && search(filters.search as string).paths?.(text)) ?? [];
  for (const { key } of optional) {
    const own = bounds.filter(({ property }) => property.key === key);
    if (own.length === 0 && !Object.hasOwn(equal, key)) continue;
    const { sortKey, ...index } = indexOf(type, key);
    const within = allOf(
      ...own.map(({ operator, value }) => sql`${sortKey} ${operator} ${sortKeyOf(value)}`),
    );
    const isPinned = Object.hasOwn(equal, key);
    paths.push([
      {
        ...index,
        ...(isPinned ? { pinned: 1, where: pin(sortKey, sortKeyOf(equal[key])) } : { where: within }),
      },
    ]);
  }
  return { where, paths: paths.slice(0, MOST_PATHS) };
}
