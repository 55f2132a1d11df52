import { DatabaseError } from "./driver.ts";
import { ISOLATION_POLICY } from "./workspace-table.ts";

/**
 * Locks every table for a migration, or fails within seconds. Running servers use tables in any order, so waiting for
 * one while holding another could deadlock. When a table is busy, this releases all of them and tries that one first.
 */
export const LOCK_TABLES = `do $$
declare
  tables regclass[] := array(
    select c.oid from pg_class c join pg_policy p on p.polrelid = c.oid
    where p.polname = '${ISOLATION_POLICY}' and c.relnamespace = 'public'::regnamespace);
  wanted regclass;
begin
  if cardinality(tables) = 0 then return; end if;
  -- This lock holds up no call. Autovacuum gives way to it, but only after a second.
  set local lock_timeout = '5s';
  execute format('lock table %s in share update exclusive mode', array_to_string(tables, ', '));

  set local lock_timeout = '300ms';
  -- Calls begin by looking up their key, so new ones wait here while the running ones end.
  lock table svc_api_keys;
  for try in 1..8 loop
    begin
      foreach wanted in array tables loop execute format('lock table %s', wanted); end loop;
      set local lock_timeout = '5s';
      return;
    exception when lock_not_available then tables := wanted || array_remove(tables, wanted);
    end;
  end loop;
  raise lock_not_available;
end $$`;

/** Waits for a migration that is under way, and keeps the next from starting. It takes no snapshot. */
export const HOLD_OFF_MIGRATIONS = "lock table svc_api_keys in access share mode";

export const isTableInUse = (error: unknown) =>
  error instanceof DatabaseError && ["55P03", "40P01"].includes(error.code);
