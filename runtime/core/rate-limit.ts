import { sql } from "drizzle-orm";
import { isDiskFull } from "../errors/disk-full.ts";
import { ToolError } from "../errors/tool-error.ts";
import type { Database } from "../storage/database.ts";
import { statement } from "../storage/statement.ts";
import { counted } from "../text/phrases.ts";
import { rateWindows as windows } from "./tables.ts";

export type RateLimiter = (keyId: string) => Promise<void>;

/** A server draws this part of a key's allowance at a time, so that few requests need the database. */
const SHARES = 100;
const MINUTE_MS = 60_000;

const draw = statement((db) => {
  const isOver = sql`${windows.ends_at} <= now()`;
  return db
    .insert(windows)
    .values({
      key_id: sql.placeholder("keyId"),
      drawn: sql.placeholder("share"),
      ends_at: sql`now() + interval '1 minute'`,
    })
    .onConflictDoUpdate({
      target: windows.key_id,
      set: {
        drawn: sql`excluded.drawn + case when ${isOver} then 0 else ${windows.drawn} end`,
        ends_at: sql`case when ${isOver} then excluded.ends_at else ${windows.ends_at} end`,
      },
    })
    .returning({
      drawn: windows.drawn,
      msLeft: sql<number>`ceil(extract(epoch from ${windows.ends_at} - now()) * 1000)::integer`,
    });
});

/** What this server may still admit for one key, until the key's minute ends. */
interface Share {
  left: number;
  /** How much all servers together had drawn, this share included. */
  drawn: number;
  endsAt: number;
  expiry: NodeJS.Timeout;
}

/** Counts a key's requests in minutes that start with its first request, over all servers together. */
export function rateLimiter(database: Database, perMinute: number): RateLimiter {
  if (perMinute === 0) return async () => {};
  const size = Math.ceil(perMinute / SHARES);
  const message = `This key is over its ${counted(perMinute, "request")} a minute. Retry with exponential backoff and jitter.`;
  const shares = new Map<string, Share>();
  const drawing = new Map<string, Promise<void>>();

  function setShare(keyId: string, drawn: number, endsAt: number): void {
    clearTimeout(shares.get(keyId)?.expiry);
    shares.set(keyId, {
      left: Math.min(size, perMinute - (drawn - size)),
      drawn,
      endsAt,
      expiry: setTimeout(() => shares.delete(keyId), endsAt - performance.now()).unref(),
    });
  }

  async function drawShare(keyId: string): Promise<void> {
    try {
      const [window] = await draw({ session: database.acrossWorkspaces }, { keyId, share: size });
      const { drawn, msLeft } = window as NonNullable<typeof window>;
      setShare(keyId, drawn, performance.now() + msLeft);
    } catch (error) {
      if (!isDiskFull(error)) throw error;
      // Reads go on while the disk is full, so this server goes on counting by itself.
      const { drawn = 0, endsAt = performance.now() + MINUTE_MS } = shares.get(keyId) ?? {};
      setShare(keyId, drawn + size, endsAt);
    }
  }

  return async (keyId) => {
    for (;;) {
      const share = shares.get(keyId);
      if (share && share.left-- > 0) return;
      if (share && share.drawn >= perMinute) throw new ToolError("RATE_LIMITED", message);
      const pending = drawing.get(keyId) ?? drawShare(keyId).finally(() => drawing.delete(keyId));
      drawing.set(keyId, pending);
      await pending;
    }
  };
}
