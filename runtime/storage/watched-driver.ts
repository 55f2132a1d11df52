import { ConnectionError, DatabaseError, type Driver, query } from "./driver.ts";

// Time is counted in ticks, so that a stall of this process is not taken for the database's.
const TICK_MS = 1000;
/** A query that has waited this long, while the probe has too, is waiting for nothing. */
const SILENT_TICKS = 4;
/** Longer than Postgres lets a statement run, so only a lost connection gets here. */
const LOST_TICKS = 45;

const PROBE = [query("select 1")];

/** A database that has no connection to spare still serves those that it has. */
const isFull = (error: unknown) => error instanceof DatabaseError && error.code === "53300";

/**
 * TCP takes many minutes to give up on a database that has gone silent, and a slow query looks just the same. So a
 * connection of its own asks every second. If that gets no answer either, or only refusals, the pool is dropped,
 * which fails whatever waits on it, and nothing more is sent until the database answers.
 */
export function watchedDriver(openPool: (size?: number) => Driver, tickMs = TICK_MS): Driver {
  let [pool, probe] = [openPool(), openPool(1)];
  let now = 0;
  let askedAt: number | undefined;
  /** Since when the probe has had no success. A pooler may refuse it, and yet keep the pool's queries waiting. */
  let doubtedAt: number | undefined;
  let isSilent = false;
  /** How many queries are waiting, by the tick in which they were sent. The oldest come first. */
  const waiting = new Map<number, number>();

  async function watch<Value>(send: () => Promise<Value>): Promise<Value> {
    if (isSilent) throw new ConnectionError("It does not answer");
    const sentAt = now;
    waiting.set(sentAt, (waiting.get(sentAt) ?? 0) + 1);
    try {
      return await send();
    } finally {
      const left = (waiting.get(sentAt) ?? 0) - 1;
      if (left > 0) waiting.set(sentAt, left);
      else waiting.delete(sentAt);
    }
  }

  function ask(): void {
    const asked = probe;
    const heard = (isUp: boolean) => {
      if (asked !== probe) return;
      askedAt = undefined;
      isSilent = false;
      if (isUp) doubtedAt = undefined;
    };
    askedAt = now;
    doubtedAt ??= now;
    asked.batch(PROBE).then(
      () => heard(true),
      (error) => heard(isFull(error)),
    );
  }

  function startAfresh(): void {
    for (const dropped of [pool, probe]) dropped.close(0).catch(() => {});
    [pool, probe] = [openPool(), openPool(1)];
    askedAt = undefined;
    isSilent = true;
  }

  const timer = setInterval(() => {
    now++;
    const [oldest = now] = waiting.keys();
    const isUnanswered = now - (askedAt ?? now) >= SILENT_TICKS;
    const isDown = now - (doubtedAt ?? now) >= SILENT_TICKS;
    if (now - oldest >= (isDown ? SILENT_TICKS : LOST_TICKS) || (isUnanswered && isSilent)) startAfresh();
    if (askedAt === undefined) ask();
  }, tickMs).unref();

  return {
    isConcurrent: true,
    batch: (queries) => watch(() => pool.batch(queries)),
    async connect() {
      const connection = await watch(() => pool.connect());
      // Scripts are not watched, since a migration may take any time.
      return { ...connection, batch: (queries) => watch(() => connection.batch(queries)) };
    },
    async close(graceSeconds) {
      clearInterval(timer);
      await Promise.all([pool.close(graceSeconds), probe.close(0)]);
    },
  };
}
