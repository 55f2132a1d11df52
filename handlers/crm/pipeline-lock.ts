import { sql } from "drizzle-orm";
import { statement } from "svc";
import { currentWorkspace, type Writer } from "svc/internal";

// One lock covers all of a workspace's pipelines and stages, since their rules span rows. It lasts until the call
// ends. Take it before reading them and before any row lock, so that calls cannot deadlock.
const lockWith = (lockFunction: string): ((ctx: Writer) => Promise<unknown>) =>
  statement((db) =>
    db
      .select({ held: sql`true` })
      .from(sql`${sql.raw(lockFunction)}(hashtextextended('crm pipelines ' || ${currentWorkspace}, 0))`),
  );

/** For a call that changes pipelines or stages. It runs alone. */
export const lockPipelines = lockWith("pg_advisory_xact_lock");

/** For a call that puts a deal or lead in a stage. Many can run at once, while no pipeline changes. */
export const holdPipelinesStill = lockWith("pg_advisory_xact_lock_shared");
