import { sql } from "drizzle-orm";
import { isDiskFull } from "../errors/disk-full.ts";
import { ToolError } from "../errors/tool-error.ts";
import type { Database } from "../storage/database.ts";
import { statement } from "../storage/statement.ts";
import { counted } from "../text/phrases.ts";
import { rateWindows as windows } from "./tables.ts";

export type RateLimiter = (id: string, holder: "key" | "member") => Promise<void>;

/** A server draws this part of an allowance at a time, so that few requests need the database. */
const SHARES = 100;
const MINUTE_MS = 60_000;

const draw = statement((db) => {
  const isOver = sql`${windows.ends_at} <= now()`;
  return db
    .insert(windows)
    .values({
      key_id: sql.placeholder("id"),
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

/** What this server may still admit of one allowance, until its minute ends. */
interface Share {
  left: number;
  /** How much all servers together had drawn, this share included. */
  drawn: number;
  endsAt: number;
  expiry: NodeJS.Timeout;
}

/** Counts each holder's requests in minutes that start with its first request, over all servers together. */
export function rateLimiter(database: Database, perMinute: number): RateLimiter {
  if (perMinute === 0) return async () => {};
  const size = Math.ceil(perMinute / SHARES);
  const refusal = `is over the limit of ${counted(perMinute, "request")} a minute. Retry with exponential backoff and jitter.`;
  const shares = new Map<string, Share>();
  const drawing = new Map<string, Promise<void>>();

  function setShare(id: string, drawn: number, endsAt: number): void {
    clearTimeout(shares.get(id)?.expiry);
    shares.set(id, {
      left: Math.min(size, perMinute - (drawn - size)),
      drawn,
      endsAt,
      expiry: setTimeout(() => shares.delete(id), endsAt - performance.now()).unref(),
    });
  }

  async function drawShare(id: string): Promise<void> {
    try {
      const [window] = await draw({ session: database.acrossWorkspaces }, { id, share: size });
      const { drawn, msLeft } = window as NonNullable<typeof window>;
      setShare(id, drawn, performance.now() + msLeft);
    } catch (error) {
      if (!isDiskFull(error)) throw error;
      // Reads go on while the disk is full, so this server goes on counting by itself.
      const { drawn = 0, endsAt = performance.now() + MINUTE_MS } = shares.get(id) ?? {};
      setShare(id, drawn + size, endsAt);
    }
  }

  return async (id, holder) => {
    for (;;) {
      const share = shares.get(id);
      if (share && share.left-- > 0) return;
      if (share && share.drawn >= perMinute) throw new ToolError("RATE_LIMITED", `This ${holder} ${refusal}`);
      const pending = drawing.get(id) ?? drawShare(id).finally(() => drawing.delete(id));
      drawing.set(id, pending);
      await pending;
    }
  };
}
