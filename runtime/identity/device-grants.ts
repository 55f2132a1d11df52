import { randomInt } from "node:crypto";
import { and, eq, gt, type SQL, sql } from "drizzle-orm";
import { ToolError } from "../errors/tool-error.ts";
import type { Database } from "../storage/database.ts";
import type { Secrets } from "./secrets.ts";
import type { ConsoleSession } from "./sessions.ts";
import { dbOf } from "./store.ts";
import { deviceGrants as grants } from "./tables.ts";
import { countAttempt, refundAttempt } from "./throttle.ts";
import { hashToken, newSecret } from "./tokens.ts";

export const GRANT_SECONDS = 600;
export const POLL_SECONDS = 5;
export const MOST_GRANTS = 10_000;
/** A poll that was sent on time can overtake a delayed one by this much. */
const POLL_SLACK_SECONDS = 1;

/** No vowels, so that no code spells a word, and no digits to mistake for letters. */
const LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH = 8;

export type DeviceGrant = typeof grants.$inferSelect;
export type Verdict =
  | ({ state: "approved"; org: string; scopes: string[] } & Pick<DeviceGrant, "write_mode" | "hourly_cap">)
  | { state: "denied"; refusal: string };

interface GrantStore {
  database: Database;
  secrets: Secrets;
}

/** A code as it is shown, however it was typed. */
export function userCodeOf(typed: string): string {
  const letters = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
  return `${letters.slice(0, CODE_LENGTH / 2)}-${letters.slice(CODE_LENGTH / 2)}`;
}

/** The hash is keyed, since a code this short could be found from its plain hash. */
const hashUserCode = (secrets: Secrets, typed: string) => secrets.sign("user code", userCodeOf(typed));

const isLive = gt(grants.expires_at, sql`now()`);
const isPending = and(eq(grants.state, "pending"), isLive);

/** Anyone may start one, so starts are limited for each `source` and in all. */
export async function startGrant(
  { database, secrets }: GrantStore,
  source: string,
  request: Pick<DeviceGrant, "client_id" | "scopes">,
): Promise<{ deviceCode: string; userCode: string }> {
  const db = dbOf(database);
  if ((await db.$count(grants, isLive)) >= MOST_GRANTS)
    throw new ToolError("RATE_LIMITED", "Too many sign-ins are under way. Try again in ten minutes.");
  await countAttempt(database, "device start", source);
  const expires_at = sql`now() + ${GRANT_SECONDS} * interval '1 second'`;
  for (;;) {
    const deviceCode = newSecret();
    const userCode = userCodeOf(
      Array.from({ length: CODE_LENGTH }, () => LETTERS[randomInt(LETTERS.length)]).join(""),
    );
    const hashes = {
      device_code_hash: hashToken(deviceCode),
      user_code_hash: hashUserCode(secrets, userCode),
    };
    const made = await db
      .insert(grants)
      .values({ ...request, ...hashes, poll_seconds: POLL_SECONDS, expires_at })
      .onConflictDoNothing()
      .returning({ state: grants.state });
    if (made.length > 0) return { deviceCode, userCode };
  }
}

const noSuchCode = () =>
  new ToolError(
    "NOT_FOUND",
    "No sign-in is waiting with this code. Check it, or start again on the device: a code works once, for ten minutes.",
  );

/** Finds the grant that waits under a code. A wrong code counts towards the person's limit of attempts. */
export async function findPending(
  { database, secrets }: GrantStore,
  email: string,
  typed: string,
): Promise<DeviceGrant> {
  await countAttempt(database, "user code", email);
  const [grant] = await dbOf(database)
    .select()
    .from(grants)
    .where(and(eq(grants.user_code_hash, hashUserCode(secrets, typed)), isPending));
  if (!grant) throw noSuchCode();
  // Only this attempt is refunded. Anyone can start a grant of their own, so a right code must not reset the count.
  await refundAttempt(database, "user code", email);
  return grant;
}

/** Only the first decision on a grant counts. A second gets `NOT_FOUND`. */
export async function decideGrant(
  database: Database,
  { device_code_hash }: DeviceGrant,
  { email, token }: ConsoleSession,
  verdict: Verdict,
): Promise<void> {
  const decided = await dbOf(database)
    .update(grants)
    .set({ ...verdict, email, session_hash: hashToken(token) })
    .where(and(eq(grants.device_code_hash, device_code_hash), isPending))
    .returning({ state: grants.state });
  if (decided.length === 0) throw noSuchCode();
}

export type Poll =
  | { outcome: "pending" | "too_soon" | "expired" | "unknown" }
  | { outcome: "approved" | "denied"; grant: DeviceGrant };

/** An approved grant is handed out once, to whichever poll deletes it. */
export async function pollGrant(database: Database, clientId: string, deviceCode: string): Promise<Poll> {
  const db = dbOf(database);
  const isThisGrant = (condition?: SQL) =>
    and(eq(grants.device_code_hash, hashToken(deviceCode)), eq(grants.client_id, clientId), condition);
  const [approved] = await db
    .delete(grants)
    .where(isThisGrant(and(eq(grants.state, "approved"), isLive)))
    .returning();
  if (approved) return { outcome: "approved", grant: approved };

  const isDue = sql`(${grants.polled_at} is null or ${grants.polled_at} + (${grants.poll_seconds} - ${POLL_SLACK_SECONDS}) * interval '1 second' <= now())`;
  const poll = (condition: SQL | undefined, slower: number) =>
    db
      .update(grants)
      .set({
        polled_at: sql`now()`,
        poll_seconds: sql`least(${grants.poll_seconds} + ${slower}, ${GRANT_SECONDS})`,
      })
      .where(isThisGrant(condition))
      .returning({ state: grants.state });
  if ((await poll(and(isPending, isDue), 0)).length > 0) return { outcome: "pending" };
  if ((await poll(isPending, POLL_SECONDS)).length > 0) return { outcome: "too_soon" };

  const [found] = await db.select({ grant: grants, isLive }).from(grants).where(isThisGrant());
  if (!found) return { outcome: "unknown" };
  if (found.grant.state === "denied") return { outcome: "denied", grant: found.grant };
  // A live one was approved only just now, and goes to the next poll.
  return { outcome: found.isLive ? "pending" : "expired" };
}
