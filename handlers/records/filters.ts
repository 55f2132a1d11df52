import { and, eq, type SQL, sql } from "drizzle-orm";
import { searching, ToolError } from "svc";
import { conditionOf, fieldName } from "svc/internal";
import type { PropertyDefinition, PropertyValues } from "../../generated/types.ts";
import type { ObjectTypeRow } from "./rows.ts";
import { records } from "./tables.ts";
import { checkedValues } from "./values.ts";

export type Filters = { search?: string } & Partial<Record<"equal" | "from" | "to", PropertyValues>>;

export const isRanged = ({ type }: PropertyDefinition) =>
  ["number", "integer", "date", "date_time"].includes(type);

// Value by value, since the JSON as text would also match keys, quotes and escapes.
const search = searching(
  (text) =>
    sql`exists (select from jsonb_each_text(${records.properties}) where strpos(svc_fold(value), (select svc_fold(${text}))) > 0)`,
);

/** What a property is compared and ordered by. Dates and times are stored as text that sorts as they do. */
export function comparable({ key, type, choices }: PropertyDefinition): SQL {
  const text = sql`(${records.properties} ->> ${key}::text)`;
  if (type === "number" || type === "integer") return sql`${text}::float8`;
  if (choices) return sql`array_position(${sql.param(choices)}::text[], ${text})::float8`;
  return sql`${type === "text" ? sql`left(btrim(svc_fold(left(${text}, 200))), 100)` : text} collate "C"`;
}

/** The condition on a type's records that these filters make. */
export function keptBy(type: ObjectTypeRow, filters: Filters): SQL {
  const optional = type.properties.map((property) => ({ ...property, required: false }));
  const bounds = (input: "from" | "to", operator: string) =>
    Object.entries(checkedValues(optional, filters[input] ?? {}, {}, input)).map(([key, value]) => {
      const property = optional.find((one) => one.key === key) as PropertyDefinition;
      if (isRanged(property)) return sql`${comparable(property)} ${sql.raw(operator)} ${value}`;
      throw new ToolError(
        "INVALID_FIELD",
        `${fieldName([input, key])} is no number, date or time. Give it under equal.`,
      );
    });
  const equal = checkedValues(optional, filters.equal ?? {}, {}, "equal");
  const absent = Object.keys(filters.equal ?? {}).filter((key) => !Object.hasOwn(equal, key));
  return and(
    eq(records.object_type_id, type.id),
    // An empty search matches every record, even one with no values.
    conditionOf({ search }, { search: filters.search || undefined }),
    Object.keys(equal).length > 0 ? sql`${records.properties} @> ${JSON.stringify(equal)}::jsonb` : undefined,
    ...absent.map((key) => sql`${records.properties} -> ${key}::text is null`),
    ...bounds("from", ">="),
    ...bounds("to", "<="),
  ) as SQL;
}
