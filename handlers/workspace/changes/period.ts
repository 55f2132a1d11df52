// A change bears the time at which its transaction began, while lists go by its id, which is drawn later.
import { and, gte, lte, type SQL, sql } from "drizzle-orm";
import type { ReadContext } from "svc";
import { AS_IF_MANY, changes, currentWorkspace, LATE_AFTER, unseenLimit } from "svc/internal";

/** A look-up that would read more changes than this settles for a wider range. */
const MOST_READ = 1000;

/** A range of ids that holds the changes of this period, and few others. */
export async function idsAround(
  { db }: Pick<ReadContext, "db">,
  { since, until }: { since?: string; until?: string },
): Promise<SQL | undefined> {
  const time = (text: string) => sql`${sql.param(text, changes.at)}::timestamptz`;
  /** Follows an index through `range`, up to the first change that is `wanted`. */
  async function firstId(range: SQL, order: SQL, wanted = sql`true`): Promise<number | undefined> {
    const [found] = await db.execute<{ id: number }>(sql`select id from (
      select id, at, is_late, ${AS_IF_MANY}, row_number() over (order by ${order} rows unbounded preceding) as place
      from ${changes} where workspace_id = ${currentWorkspace} and ${range}
      order by ${order} limit ${unseenLimit(MOST_READ)}) as walked where ${wanted} limit 1`);
    return found?.id;
  }

  // Each end also takes in the period's own outermost change, in case the clock has jumped.
  async function from(start: SQL) {
    const earlier = await firstId(sql`at < ${start} - ${LATE_AFTER}`, sql`at desc`, sql`not is_late`);
    if (earlier === undefined) return undefined;
    const first = await firstId(sql`at >= ${start}`, sql`at`);
    return gte(changes.id, Math.min(earlier, first ?? earlier));
  }

  async function upTo(end: SQL) {
    const later = await firstId(sql`at > ${end} + ${LATE_AFTER}`, sql`at`);
    if (later === undefined) return undefined;
    const last = await firstId(sql`at < ${end}`, sql`at desc`);
    const highest = Math.max(later, last ?? later);
    const straggler = await firstId(
      sql`is_late and id > ${highest}`,
      sql`id desc`,
      sql`at < ${end} or place = ${MOST_READ}`,
    );
    return lte(changes.id, straggler ?? highest);
  }

  return and(since ? await from(time(since)) : undefined, until ? await upTo(time(until)) : undefined);
}
