import { type ResourceDefinition, readersOf } from "../contract/resource.ts";
import { ToolError } from "../errors/tool-error.ts";
import { query } from "../storage/driver.ts";
import { quotedName } from "../storage/quote.ts";
import { BOUND_WORKSPACE, WORKSPACE_COLUMN } from "../storage/workspace-table.ts";
import { listOf } from "../text/phrases.ts";
import type { RowContext } from "./context.ts";

const MOST_IDS = 3;

// Postgres's own catalog also knows the hand-written tables. The broken key may point at a table that cascades.
const FOREIGN_KEYS = `
  select t.relname::text, a.attname::text, c.confrelid = $1::text::regclass
  from pg_constraint c
  join pg_class t on t.oid = c.conrelid
  join pg_attribute a on a.attrelid = c.conrelid and a.attnum = any(c.conkey) and a.attname <> '${WORKSPACE_COLUMN}'
  where c.contype = 'f' and c.confdeltype in ('a', 'r') and a.atttypid = 'uuid'::regtype
    and (c.confrelid = $1::text::regclass or c.conname = $2)
  order by 1, 2`;

/** The error for a record that could not be deleted, because the foreign key `constraint` still points at it. */
export async function stillReferredTo(
  context: RowContext,
  resource: Pick<ResourceDefinition, "table" | "labels">,
  id: string,
  constraint: string,
): Promise<ToolError> {
  const keys = await context.session.run(query(FOREIGN_KEYS, quotedName(resource.table), constraint));
  const referrers = new Set<string>();
  for (const [table, column, isDirect] of keys.rows as [string, string, boolean][]) {
    const referrer = await describeReferrer(context, table, column, isDirect ? id : undefined);
    if (referrer) referrers.add(referrer);
  }
  const named = listOf([...referrers], "and") || "other records";
  return new ToolError(
    "STATE_CONFLICT",
    `This ${resource.labels.one} is still referred to by ${named}, so it was not deleted. Remove those references first.`,
  );
}

/** Without an `id`, the rows refer to something that would be deleted along with the record. */
async function describeReferrer(context: RowContext, table: string, column: string, id: string | undefined) {
  const { catalog, mayUse, mayCall } = context;
  const all = Object.values({ ...catalog?.resources, ...catalog?.off.resources });
  const resource = all.find((candidate) => candidate.table === table);
  const labels = resource?.labels ?? { one: `row of ${table}`, many: `rows of ${table}` };
  const ids = id === undefined ? undefined : await referringIds(context, table, column, id);
  if (ids?.count === 0) return undefined;
  // The caller must not learn what a module that is closed to them holds.
  if (resource && mayUse?.(resource.module) === false) return `records of the ${resource.module} module`;
  if (!ids) return `${labels.many} (through records that would be deleted along with it)`;

  // A custom handler may show each caller only some of the records.
  const readers = resource ? readersOf(resource).filter(({ isCustom }) => !isCustom) : [];
  if (!readers.some(({ tool }) => mayCall?.(tool))) return labels.many;
  const amount = `${ids.count} ${ids.count === 1 ? labels.one : labels.many}`;
  return `${amount} (${[...ids.first, ...(ids.count > MOST_IDS ? ["…"] : [])].join(", ")})`;
}

async function referringIds({ session }: RowContext, table: string, column: string, id: string) {
  const text = `
    select id::text, count(*) over () from ${quotedName(table)}
    where ${WORKSPACE_COLUMN} = (select ${BOUND_WORKSPACE}) and ${quotedName(column)} = $1 and id <> $1
    order by id limit ${MOST_IDS}`;
  const rows = Array.from((await session.run(query(text, id))).rows) as [string, number][];
  return { count: rows[0]?.[1] ?? 0, first: rows.map(([found]) => found) };
}
