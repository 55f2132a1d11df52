// Processor time as Linux counts it, in microseconds. It tells where a call's time goes, which a rate cannot.

import { readFileSync } from "node:fs";

const TICK_MICROSECONDS = 10_000;

/** A process's own time, and that of its children that have ended. A process that has gone has none. */
function timesOf(pid) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").map(Number);
    const [user, system, childUser, childSystem] = fields.slice(11, 15);
    return { parent: fields[1], own: user + system, ended: childUser + childSystem };
  } catch {
    return { own: 0, ended: 0 };
  }
}

export const processTime = (pid) => timesOf(pid).own * TICK_MICROSECONDS;

/** The time of the Postgres that `sql` is connected to: all of it, and the part that its clients' sessions took. */
export async function postgresTime(sql) {
  const processes =
    await sql`select pid, backend_type = 'client backend' as is_session from pg_stat_activity`;
  const sum = (some) => some.reduce((total, { pid }) => total + processTime(pid), 0);
  const [{ pid }] = await sql`select pg_backend_pid() as pid`;
  const { ended } = timesOf(timesOf(pid).parent);
  return {
    all: sum(processes) + ended * TICK_MICROSECONDS,
    sessions: sum(processes.filter(({ is_session }) => is_session)),
  };
}
