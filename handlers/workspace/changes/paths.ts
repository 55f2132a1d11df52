import { and, eq, inArray, sql } from "drizzle-orm";
import type { ReadContext } from "svc";
import {
  changes,
  currentWorkspace,
  type IndexPath,
  isUuid,
  isWithin,
  pathByMember,
  pathOf,
  rangeOfKinds,
  rangeOfValue,
  rowsNamedBy,
  type Tracked,
  trackedTables,
  undoConflicts,
} from "svc/internal";

const IDS = ["record_id", "key_id", "run_id", "import_id", "undo_id"] as const;

type Filters = Partial<
  Record<(typeof IDS)[number] | "member_id" | "conflicts_of" | "since" | "until", string>
> & {
  action?: typeof changes.$inferSelect.action;
};

/** The indexes that lead to the changes that these filters keep. Text that is no uuid keeps none, and needs no index. */
export function pathsToChanges(
  { catalog }: Pick<ReadContext, "catalog">,
  filters: Filters,
  tables: Tracked[],
  receiptIds: string[] = [],
): IndexPath[] {
  const { member_id, conflicts_of, action } = filters;
  const paths = IDS.flatMap((name) =>
    isUuid(filters[name]) ? pathOf(rangeOfValue(changes[name], sql.param(filters[name]))) : [],
  );
  paths.push(
    ...pathOf(...receiptIds.filter(isUuid).map((id) => rangeOfValue(changes.receipt_id, sql.param(id)))),
  );
  if (isUuid(member_id)) paths.push(...pathByMember(changes, sql.param(member_id)));
  if (isUuid(conflicts_of)) {
    const left = sql`select change_id as id from ${undoConflicts}
      where workspace_id = ${currentWorkspace} and undo_id = ${conflicts_of}`;
    paths.push([{ keys: ["id"], from: rowsNamedBy(changes, left) }]);
  }
  const time = isWithin(changes.at, filters);
  if (time) paths.push([{ keys: ["at"], where: time }]);
  if (action || tables.length < trackedTables(catalog).size) {
    const names = tables.map(({ name }) => name);
    const kind = and(inArray(changes.table_name, names), action && eq(changes.action, action));
    paths.push([rangeOfKinds([changes.table_name, changes.action], sql`${kind}`)]);
  }
  return paths;
}
