import { type SQL, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { currentWorkspace } from "svc/internal";
import type { Viewer } from "./access/visibility.ts";
import { type ArtifactFilters, EXACT, hasAudience, visibleAndMatching } from "./filters.ts";
import { artifacts, grants } from "./tables.ts";

// Postgres picks an index by averages, and then reads most of a large workspace to find a rare kind, or to get past
// what a member may not see. So each filter's index offers its next ids, and the one that reaches furthest is followed.

const AFTER_ALL = "ffffffff-ffff-ffff-ffff-ffffffffffff";
const GROWTH = 4;
const WIDEST_WINDOW = 20_000;

/** The Artifacts whose column is null, or has one of the values that a query gives. */
interface Slice {
  column: AnyPgColumn;
  values?: SQL;
  orNull?: boolean;
}

/** The ids of the newest `count` Artifacts before `before` that the member sees and that fit the filters. */
export async function newestIds(
  ctx: Viewer,
  filters: ArtifactFilters & Required<Pick<ArtifactFilters, "lifecycle_state">>,
  count: number,
  before = AFTER_ALL,
): Promise<string[]> {
  const found: string[] = [];
  const slices = slicesOf(ctx, filters);
  const withAccess = [...slices, accessSlice(ctx, filters)];
  let from: string | null = before;
  for (let round = 0; from !== null && found.length < count; round++) {
    const size = Math.min(count * GROWTH ** (round + 1), WIDEST_WINDOW);
    // Access costs a look-up for each grant, so it joins in only once the first window has fallen short.
    const windows: SQL[] = (round === 0 ? slices : withAccess).map(
      (slice) => sql`(${windowOf(slice, from, size)})`,
    );
    const [step]: { ids: string[]; reached: string | null }[] = await ctx.db.execute(sql`
      select ids[${size}] as reached, array(
        select fitting.id from unnest(ids) with ordinality candidate(id, number), lateral (
          select ${artifacts.id} from ${artifacts}
          where ${artifacts.id} = candidate.id and ${visibleAndMatching(ctx, filters)} offset 0
        ) fitting order by number limit (select ${count - found.length}::integer)
      ) as ids
      from (
        select ids from (values ${sql.join(windows, sql`, `)} offset 0) windows(ids) order by ids[${size}] nulls first limit 1
      ) furthest`);
    found.push(...(step?.ids ?? []));
    from = step?.reached ?? null;
  }
  return found;
}

function slicesOf({ member }: Viewer, filters: ArtifactFilters): Slice[] {
  const among = (column: AnyPgColumn, values: string[]): Slice => ({
    column,
    values: sql`select unnest(${sql.param(values)}::text::${sql.raw(column.getSQLType())}[])`,
  });
  const { parent_folder_id: folder, kinds } = filters;
  return [
    ...EXACT.flatMap((name) => (filters[name] === undefined ? [] : among(artifacts[name], [filters[name]]))),
    ...(filters.scope === "mine" ? [among(artifacts.owner_user_id, [member.id])] : []),
    ...(kinds ? [among(artifacts.kind, kinds)] : []),
    ...(folder ? [among(artifacts.parent_folder_id, [folder])] : []),
    ...(folder === null ? [{ column: artifacts.parent_folder_id, orNull: true }] : []),
  ];
}

function accessSlice({ member }: Viewer, { scope, visibility_label: label }: ArtifactFilters): Slice {
  const column = artifacts.access_root_id;
  if (label === "workspace" || (scope === "workspace" && !label)) return { column, orNull: true };
  const granted = sql`select own.artifact_id from ${grants} own
    where own.workspace_id = ${currentWorkspace} and own.member_id = ${member.id}`;
  if (!label) return { column, values: granted, orNull: true };
  return { column, values: sql`${granted} and ${hasAudience(sql`own.artifact_id`, label)}` };
}

/** An array of the slice's next ids. */
function windowOf({ column, values, orNull }: Slice, before: string | null, size: number): SQL {
  // Only the column's own index has this order. With `=` for the range, or a limit that it can see, the planner might use another.
  const walk = (condition: SQL) => sql`(select ${artifacts.id} from ${artifacts}
    where ${artifacts.workspace_id} = ${currentWorkspace} and ${condition} and ${artifacts.id} < ${before}::uuid
    order by ${column} desc, ${artifacts.id} desc limit (select ${size}::integer))`;
  const walks = [
    values &&
      sql`select id from (${values}) wanted(value), lateral ${walk(sql`${column} between value and value`)} walk`,
    orNull && walk(sql`${column} is null`),
  ].filter((query) => query !== undefined && query !== false);
  return sql`array(select id from (${sql.join(walks, sql` union all `)}) walks order by id desc limit (select ${size}::integer))`;
}
