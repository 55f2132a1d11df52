import { and, eq, type SQL, sql } from "drizzle-orm";
import { PAGE_SIZE } from "../contract/definitions.ts";
import {
  CREATED_AT,
  currenciesOf,
  type FieldDefinition,
  groupNameOf,
  type ResourceDefinition,
} from "../contract/resource.ts";
import { ToolError } from "../errors/tool-error.ts";
import { drizzleOver, type Values } from "../storage/drizzle.ts";
import type { Filter } from "../storage/filters.ts";
import { decodeCursor, encodeCursor, Page, type Position } from "../storage/page.ts";
import type { Reader } from "../storage/statement.ts";
import { currentWorkspace, type WorkspaceTable } from "../storage/workspace-table.ts";

interface SummaryInput extends Values {
  group_by?: string[];
  cursor?: string;
  limit?: number;
}

type Group = { key: Position; count: number; sums: string[] };

const FEW = 128;

const commaSeparated = (parts: SQL[]) => sql.join(parts, sql`, `);

/** Counts and sums the rows that the list's filters keep. Money is always grouped by its currency. */
export function summaryOf(
  table: WorkspaceTable,
  resource: ResourceDefinition,
  filters: Record<string, Filter>,
) {
  const { groups = [], sums = [] } = resource.summary ?? {};
  const fieldOf = (name: string) => resource.fields[name] ?? CREATED_AT;
  const columnOf = (name: string) => sql`${sql.identifier(fieldOf(name).column)}`;
  const groupName = (name: string) => groupNameOf(name, fieldOf(name));
  const groupValue = (name: string) =>
    groupName(name) === name ? columnOf(name) : sql`to_char(${columnOf(name)}, 'YYYY-MM')`;
  // As `numeric`, a sum neither overflows nor gathers rounding errors.
  const totals = sums.map((name) => sql`coalesce(sum(${columnOf(name)}::numeric), 0)::text`);

  return async ({ session }: Reader, input: SummaryInput, narrow?: SQL): Promise<Page<Values>> => {
    const { group_by = [], cursor, limit = PAGE_SIZE.default } = input;
    const asked = group_by.flatMap((wanted) => groups.filter((name) => groupName(name) === wanted));
    const keys = [...new Set([...asked, ...currenciesOf(resource)])];
    const listName = `${resource.table} summary ${keys}`;
    const after =
      cursor !== undefined && decodeCursor(listName, cursor, ({ length }) => length === keys.length);
    const conditions: SQL[] = [];
    for (const [name, filter] of Object.entries(filters)) {
      if (input[name] === undefined) continue;
      const { where, paths, value } = filter(input[name] as never);
      conditions.push(where(sql.param(value)) ?? sql`true`);
      // The planner cannot use a search's index by itself.
      const lookUp = paths?.(sql.param(value)).find((path) => typeof path === "function");
      if (!lookUp) continue;
      const [hits] = await drizzleOver(session).execute(
        sql`select ${lookUp(sql`${FEW}::integer`)}::text as ids`,
      );
      if (hits?.ids) conditions.push(sql`${table.id} = any(${hits.ids}::text::uuid[])`);
    }
    const kept = [...conditions, ...(narrow ? [narrow] : [])].map((condition) => sql`(${condition})`);
    const values = commaSeparated(keys.map(groupValue));

    // JSON arrays have a total order in which null is an ordinary value, so a group's key can be its cursor.
    const found = (await drizzleOver(session).execute(sql`
      select * from (
        select jsonb_build_array(${values}) as key, count(*) as count, jsonb_build_array(${commaSeparated(totals)}) as sums
        from ${table} where ${and(eq(table.workspace_id, currentWorkspace), ...kept)}
        group by ${keys.length > 0 ? values : sql`()`}
      ) as groups where ${after ? sql`key > ${JSON.stringify(after)}::jsonb` : sql`true`}
      order by key limit ${limit + 1}`)) as Group[];

    const rows = found.slice(0, limit).map((group) => ({
      ...Object.fromEntries(keys.map((name, index) => [groupName(name), group.key[index]])),
      count: group.count,
      ...Object.fromEntries(
        sums.map((name, index) => [name, totalOf(name, fieldOf(name), group.sums[index])]),
      ),
    }));
    return new Page(rows, found.length > limit, (index) => encodeCursor(listName, found[index]?.key ?? []));
  };
}

function totalOf(name: string, { kind }: FieldDefinition, digits: string | undefined): number {
  const total = Number(digits);
  if (kind === "number" ? Number.isFinite(total) : Number.isSafeInteger(total)) return total;
  throw new ToolError(
    "PAYLOAD_TOO_LARGE",
    `The sum of ${name} is too large for a JSON number to hold exactly. Narrow the filters, or add a group.`,
  );
}
