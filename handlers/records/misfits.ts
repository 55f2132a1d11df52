import { and, eq, type SQL, sql } from "drizzle-orm";
import { type ReadContext, ToolError } from "svc";
import type { PropertyDefinition, PropertyType } from "../../generated/types.ts";
import type { ObjectTypeRow } from "./rows.ts";
import { records } from "./tables.ts";

/** Records that a change would leave invalid, and what to tell the caller if there is one. */
interface Misfit {
  where: SQL;
  message: string;
}

/** Every value of the first type is also a value of the second. */
const WIDER_TYPE: Partial<Record<PropertyType, PropertyType>> = {
  integer: "number",
  choice: "text",
  date: "text",
  date_time: "text",
};

const storedValue = (key: string) => sql`(${records.properties} -> ${key}::text)`;

function misfitOfValues(
  before: PropertyDefinition,
  after: PropertyDefinition | undefined,
): Misfit | undefined {
  const { key } = before;
  const hasValue = sql`${storedValue(key)} is not null`;
  if (!after)
    return { where: hasValue, message: `${key} cannot be removed while records have a value for it` };
  const { type, choices } = after;
  if (choices) {
    if (before.choices?.every((choice) => choices.includes(choice))) return undefined;
    return {
      where: sql`not ${JSON.stringify(choices)}::jsonb @> ${storedValue(key)}`,
      message: `The choices of ${key} must include every value that records have for it`,
    };
  }
  if (type === before.type || type === WIDER_TYPE[before.type]) return undefined;
  return { where: hasValue, message: `${key} cannot change to ${type} while records have a value for it` };
}

function misfitsOf(before: PropertyDefinition[], after: PropertyDefinition[]): Misfit[] {
  const wasRequired = (wanted: string) => before.some(({ key, required }) => key === wanted && required);
  return [
    ...before.flatMap(
      (old) =>
        misfitOfValues(
          old,
          after.find(({ key }) => key === old.key),
        ) ?? [],
    ),
    ...after
      .filter(({ key, required }) => required && !wasRequired(key))
      .map(({ key }) => ({
        where: sql`${storedValue(key)} is null`,
        message: `${key} cannot be required while records lack it`,
      })),
  ];
}

/** Refuses new definitions that a stored record would not fit. The caller has locked the type. */
export async function refuseMisfits(
  ctx: Pick<ReadContext, "db">,
  type: ObjectTypeRow,
  definitions: PropertyDefinition[],
): Promise<void> {
  for (const { where, message } of misfitsOf(type.properties, definitions)) {
    const [record] = await ctx.db
      .select({ id: records.id })
      .from(records)
      .where(and(eq(records.object_type_id, type.id), where))
      .limit(1);
    if (record)
      throw new ToolError("STATE_CONFLICT", `${message}. Update those records first, such as ${record.id}.`);
  }
}
