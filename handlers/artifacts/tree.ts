import { type SQL, sql } from "drizzle-orm";
import type { JobTransaction, ReadContext } from "svc";
import { currentWorkspace } from "svc/internal";
import { artifacts } from "./tables.ts";

/** For updates of many rows. `artifactRows.update` does the same for one. */
export const laterUpdate = sql`greatest(now(), ${artifacts.updated_at} + interval '1 millisecond')`;

/**
 * Take it before reading what you rely on, and before any row lock. Changes to the folders' shape, access or state
 * take turns, so two moves cannot form a cycle. Additions run together, but never during such a change.
 */
export async function holdTree({ db }: Pick<JobTransaction, "db">, purpose: "change" | "add"): Promise<void> {
  const lock = sql.raw(purpose === "change" ? "pg_advisory_xact_lock" : "pg_advisory_xact_lock_shared");
  await db.execute(sql`select ${lock}(hashtextextended('artifacts tree ' || ${currentWorkspace}, 0))`);
}

/** A condition on `artifacts`: this one and all below it. The walk enters only children that pass `through`. */
export function subtreeOf(id: string, through: SQL = sql`true`): SQL {
  // OFFSET keeps each step an index look-up. Flattened into a join, it may scan the workspace once for each level.
  return sql`(${artifacts.workspace_id} = ${currentWorkspace} and ${artifacts.id} = any(array(
    with recursive below(id, is_folder) as (
      select ${id}::uuid, true
      union all
      select child.* from below, lateral (
        select ${artifacts.id}, ${artifacts.kind} = 'folder' from ${artifacts}
        where ${artifacts.workspace_id} = ${currentWorkspace} and ${artifacts.parent_folder_id} = below.id and ${through}
        offset 0
      ) child where below.is_folder
    ) select id from below)))`;
}

/** Whether `id` is `ancestorId`, or lies anywhere below it. */
export async function liesWithin(
  { db }: Pick<ReadContext, "db">,
  id: string,
  ancestorId: string,
): Promise<boolean> {
  const isAncestor = sql`${artifacts.workspace_id} = ${currentWorkspace} and ${artifacts.id} = ${ancestorId} and ${artifacts.id} in (
    with recursive above(id) as (
      select ${id}::uuid
      union
      select (select ${artifacts.parent_folder_id} from ${artifacts}
        where ${artifacts.workspace_id} = ${currentWorkspace} and ${artifacts.id} = above.id) from above
    ) select id from above)`;
  return (await db.$count(artifacts, isAncestor)) > 0;
}
