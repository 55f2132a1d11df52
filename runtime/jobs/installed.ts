import bossVersion from "pg-boss/version.json" with { type: "json" };
import type { Connection } from "../storage/driver.ts";
import { finds, select } from "../storage/select.ts";
import { WORKSPACE_ROLE } from "../storage/workspace-table.ts";

const IS_CURRENT = `select 1 from svc_jobs.version, pg_class job
  where version >= ${bossVersion.schema} and job.oid = 'svc_jobs.job'::regclass and job.relforcerowsecurity
  and to_regclass('svc_jobs.job_keys') is not null and to_regclass('svc_jobs.job_turns') is not null`;

const IS_GRANTED = `exists (select from pg_roles r
  where rolname = '${WORKSPACE_ROLE}' and has_table_privilege(r.oid, job.oid, 'insert'))`;

export const QUEUE_SCHEMA_CHANGE = "the job queue's tables";

/** What `JobQueue.install` would change, in words. */
export async function dueQueueChanges(connection: Connection, names: string[], needsRole: boolean) {
  if (!(await finds(connection, "select 1 where to_regclass('svc_jobs.version') is not null")))
    return [QUEUE_SCHEMA_CHANGE];
  const isCurrent = await finds(connection, needsRole ? `${IS_CURRENT} and ${IS_GRANTED}` : IS_CURRENT);
  const queues = (await select(connection, "select name from svc_jobs.queue")).flat();
  return [
    ...(isCurrent ? [] : [QUEUE_SCHEMA_CHANGE]),
    ...names.filter((name) => !queues.includes(name)).map((name) => `the job queue ${name}`),
  ];
}
