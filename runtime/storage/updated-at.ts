import type { Connection } from "./driver.ts";
import { BOUND_WORKSPACE, ISOLATION_POLICY } from "./workspace-table.ts";

// A migration is bound to no workspace, so filling in a column does not make every row look changed.
const IS_NOT_ADVANCED = `new.updated_at <= old.updated_at and ${BOUND_WORKSPACE} is not null`;

// The function is missing while a restore loads a backup that is older than it.
const ADD_TRIGGERS = `
  do $$ declare t regclass; begin
    for t in
      select c.oid from pg_class c
      join pg_policy p on p.polrelid = c.oid and p.polname = '${ISOLATION_POLICY}'
      join pg_attribute a on a.attrelid = c.oid and a.attname = 'updated_at'
      where c.relnamespace = 'public'::regnamespace and to_regproc('svc_move_updated_at') is not null
        and not exists (select from pg_trigger where tgrelid = c.oid and tgname = 'svc_updated_at')
    loop
      execute format($create$
        create trigger svc_updated_at before update on %s for each row
        when (${IS_NOT_ADVANCED}) execute function svc_move_updated_at()$create$, t);
    end loop;
  end $$`;

/** Makes `updated_at` rise with every update of a workspace's row, whether a helper, Drizzle or raw SQL makes it. */
export function addUpdatedAtTriggers(connection: Connection): Promise<void> {
  return connection.script(ADD_TRIGGERS);
}
