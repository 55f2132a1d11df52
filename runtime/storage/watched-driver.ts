import { ConnectionError, DatabaseError, type Driver, query } from "./driver.ts";

// Time is counted in ticks, so that a stall of this process is not taken for the database's.
const TICK_MS = 1000;
/** If both a query and the probe have waited this long, the database counts as down. */
const SILENT_TICKS = 4;
/** Longer than Postgres lets a statement run, so only a lost connection gets here. */
const LOST_TICKS = 45;

const PROBE = [query("select 1")];

/** A database that has no connection to spare still serves those that it has. */
const isFull = (error: unknown) => error instanceof DatabaseError && error.code === "53300";

/**
 * TCP takes many minutes to give up on a database that has gone silent, and a slow query looks just the same. So a
 * probe on a separate connection runs every second. If that gets no answer either, or only refusals, the pool is dropped,
 * which fails whatever waits on it, and nothing more is sent until the database answers.
 */
export function watchedDriver(openPool: (size?: number) => Driver, tickMs = TICK_MS): Driver {
  let [pool, probe] = [openPool(), openPool(1)];
  let now = 0;
  let probeSentAt: number | undefined;
  /** The tick since which no probe has succeeded. A pooler may refuse it, and yet keep the pool's queries waiting. */
  let probeFailingSince: number | undefined;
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

  function sendProbe(): void {
    const sender = probe;
    const onAnswer = (isUp: boolean) => {
      if (sender !== probe) return;
      probeSentAt = undefined;
      isSilent = false;
      if (isUp) probeFailingSince = undefined;
    };
    probeSentAt = now;
    probeFailingSince ??= now;
    sender.batch(PROBE).then(
      () => onAnswer(true),
      (error) => onAnswer(isFull(error)),
    );
  }

  function replacePools(): void {
    for (const dropped of [pool, probe]) dropped.close(0).catch(() => {});
    [pool, probe] = [openPool(), openPool(1)];
    probeSentAt = undefined;
    isSilent = true;
  }

  const timer = setInterval(() => {
    now++;
    const [oldest = now] = waiting.keys();
    const isUnanswered = now - (probeSentAt ?? now) >= SILENT_TICKS;
    const isDown = now - (probeFailingSince ?? now) >= SILENT_TICKS;
    if (now - oldest >= (isDown ? SILENT_TICKS : LOST_TICKS) || (isUnanswered && isSilent)) replacePools();
    if (probeSentAt === undefined) sendProbe();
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
