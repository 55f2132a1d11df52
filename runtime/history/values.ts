import { sql } from "drizzle-orm";
import type { Catalog } from "../contract/catalog.ts";
import { readersOf } from "../contract/resource.ts";
import type { Values } from "../storage/drizzle.ts";
import { Page } from "../storage/page.ts";
import type { Viewer } from "./declare.ts";
import type { Change } from "./tables.ts";
import { type Tracked, trackedTables } from "./tracked.ts";
import { lastKnownRow, readableTables } from "./visibility.ts";

const LONGEST_NAME = 200;

/** A change's values, or a row as JSON, under the names of their fields and as a query would give them. */
export function asFields({ columns }: Tracked, stored: Values, only?: "shown"): Values {
  const values: Values = {};
  for (const [name, { field, column, isShown }] of columns) {
    if (!Object.hasOwn(stored, name) || (only && !isShown)) continue;
    const value = stored[name];
    const time =
      typeof value === "string" && column.getSQLType().endsWith("with time zone") && Date.parse(value);
    values[field] = time === false || Number.isNaN(time) ? value : new Date(time).toISOString();
  }
  return values;
}

/** Leaves out what a resource's own tools would, such as an undeclared member inside an object. */
export function asDeclared(
  { tools }: Catalog,
  { definition }: Pick<Tracked, "definition">,
  values: Values,
): Values {
  const [reader] = definition ? readersOf(definition) : [];
  const tool = tools.get(reader?.tool ?? "");
  if (!definition || !tool) return values;
  const { one, many } = definition.answers;
  const declared = tool.page
    ? (tool.serialise({ [many]: new Page([values], false, String) })[many] as Page<Values>).rows[0]
    : (tool.serialise({ [one]: values })[one] as Values);
  return Object.fromEntries(Object.keys(values).map((field) => [field, declared?.[field]]));
}

export interface ShownChange extends Change {
  tracked: Tracked;
  /** The record's last values of its name and its currencies. */
  known: KnownRecord;
}

/** The changes, which the caller may see, with `before` and `after` cut down to the fields that they may see. */
export async function shownChanges(ctx: Viewer, rows: Change[]): Promise<ShownChange[]> {
  const shown = new Map<Change, ShownChange>();
  for (const tracked of trackedTables(ctx.catalog).values()) {
    const own = rows.filter(({ table_name }) => table_name === tracked.name);
    if (own.length === 0) continue;
    const known = await knownRecords(
      ctx,
      tracked,
      own.map(({ record_id }) => record_id),
    );
    const sides: Values[] = [];
    for (const row of own) {
      const [before = null, after = null] = [row.before, row.after].map((stored) => {
        if (stored === null) return null;
        const whole = row.action === "updated" ? stored : { ...stored, id: row.record_id };
        const values = asDeclared(ctx.catalog, tracked, asFields(tracked, whole, "shown"));
        sides.push(values);
        return values;
      });
      shown.set(row, { ...row, before, after, tracked, known: known.get(row.record_id) ?? {} });
    }
    await tracked.redact?.(sides, ctx);
  }
  return rows.map((row) => shown.get(row) as ShownChange);
}

export interface KnownRecord {
  name?: string | null;
  /** What this one is called, where one table holds records of many kinds. */
  kind?: string;
  /** By `field.key`, the labels of an object's keys. */
  labels?: Record<string, string> | null;
  /** By `field.key`, what each of an object's keys holds, such as `time` or `date`. */
  kinds?: Record<string, string> | null;
  /** Its page in the console, if it is no resource's. */
  path?: string;
  /** By field. */
  currencies?: Record<string, string | null>;
}

/** What people know these records by. Those that the caller may not see are left out. */
export async function knownRecords(ctx: Viewer, tracked: Tracked, ids: string[]) {
  const { table, title, definition, knownAs } = tracked;
  const fields = Object.entries(definition?.fields ?? {}).filter(([, { kind }]) => kind === "currency");
  if (!readableTables(ctx).includes(tracked) || (!title && !knownAs && fields.length === 0))
    return new Map<string, KnownRecord>();
  const currencies = fields.map(([field, { column }]) => sql`${field}::text, ${sql.identifier(column)}`);
  const rows = await ctx.db.execute<KnownRecord & { id: string; more: KnownRecord | null } & Values>(sql`
    select wanted.record as id, ${title ? sql`left(${sql.identifier(title)}::text, ${LONGEST_NAME})` : sql`null`} as name,
      json_build_object(${sql.join(currencies, sql`, `)}) as currencies, ${knownAs ?? sql`null`} as more
    from unnest(${sql.param([...new Set(ids)])}::uuid[]) as wanted (record),
      lateral ${lastKnownRow(table, sql`wanted.record`)} as ${table}
    where ${tracked.visible?.(ctx) ?? sql`true`}`);
  return new Map(rows.map(({ id, more, ...known }): [string, KnownRecord] => [id, { ...known, ...more }]));
}
