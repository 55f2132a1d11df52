import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, gt, isNull, type SQL, sql } from "drizzle-orm";
import { isPublic } from "../contract/definitions.ts";
import { ToolError } from "../errors/tool-error.ts";
import { SESSION_SECONDS } from "../identity/sessions.ts";
import { type Database, HOLDS_LOCK, type Transaction } from "../storage/database.ts";
import { query, type Result } from "../storage/driver.ts";
import { insertSelect, placeholdersFor, statement, withPrefix } from "../storage/statement.ts";
import { currentWorkspace } from "../storage/workspace-table.ts";
import type { Answer, CheckedCall } from "./call.ts";
import { SealedAnswer } from "./sealed-answers.ts";
import { idempotencyKeys as keys } from "./tables.ts";

export interface IdempotencyTiming {
  /** How long a staged call holds its key without a sign of life. */
  leaseMs: number;
  /** How long a duplicate waits for the first call. Longer than a lease, so that it outlasts a dead server's. */
  waitMs: number;
}

export const IDEMPOTENCY_TIMING: IdempotencyTiming = { leaseMs: 15_000, waitMs: 20_000 };
const MEMORY_MS = 24 * 60 * 60 * 1000;
/** A run may resume after any pause, and must not repeat a write then. */
const RUN_MEMORY_MS = 100 * 365 * MEMORY_MS;
/** A page that is left open can send its form again for as long as its session lasts. */
const FORM_MEMORY_MS = SESSION_SECONDS * 1000;

/** The answer that an earlier call left under the key. */
export interface Replay {
  stored: Answer;
}

/** What a call finds under its key: it may proceed, it must wait, or it has been answered. */
type KeyState = "free" | "busy" | Replay;

const isKey = (prefix: string) =>
  and(
    eq(keys.workspace_id, currentWorkspace),
    eq(keys.member_id, sql.placeholder(`${prefix}member_id`)),
    eq(keys.key, sql.placeholder(`${prefix}key`)),
  );
const expiry = (prefix: string) =>
  sql`now() + ${sql.placeholder(`${prefix}lifeMs`)} * interval '1 millisecond'`;

const isThisKey = isKey("");
const isOwnLease = and(isThisKey, eq(keys.request_id, sql.placeholder("request_id")), isNull(keys.status));
const expires_at = expiry("");

const selectLive = statement((db) =>
  db
    .select()
    .from(keys)
    .where(and(isThisKey, gt(keys.expires_at, sql`now()`))),
);
const renewLease = statement((db) => db.update(keys).set({ expires_at }).where(isOwnLease));
const dropLease = statement((db) => db.delete(keys).where(isOwnLease));
const content = {
  ...placeholdersFor(keys, ["tool", "input_hash", "request_id", "status", "body"]),
  expires_at,
};
const save = statement((db) => {
  const replacement = Object.keys(content).map((column) => [column, sql`excluded.${sql.identifier(column)}`]);
  return db
    .insert(keys)
    .values({ ...placeholdersFor(keys, ["member_id", "key"]), ...content } as never)
    .onConflictDoUpdate({
      target: [keys.workspace_id, keys.member_id, keys.key],
      set: Object.fromEntries(replacement),
    });
});

/** What the placeholders of `Claim.values` start with. */
const CLAIM = "claim.";

/** For a statement that runs under the claim's `lockName`: nobody holds the key, and it has no row, not even an expired one. */
export const IS_NEW_KEY = sql`${sql.raw(HOLDS_LOCK)} and not exists (select from ${keys} where ${isKey(CLAIM)})`;

/** Stores an answer under a new key, as a part of a larger statement. */
export function storingAnswer(body: SQL, from: SQL): SQL {
  const given = placeholdersFor(keys, ["member_id", "key", "tool", "input_hash", "request_id"], CLAIM);
  return insertSelect(keys, { ...given, status: sql`200`, body, expires_at: expiry(CLAIM) }, from);
}

type ClaimServices = { database: Database; idempotency: IdempotencyTiming };

/** One call's claim on its Idempotency-Key. */
export class Claim {
  readonly #database: Database;
  readonly #timing: IdempotencyTiming;
  readonly #workspaceId: string;
  readonly #memoryMs: number;
  readonly #sealed: SealedAnswer | undefined;
  readonly #row: Record<"member_id" | "key" | "tool" | "input_hash" | "request_id", string>;

  /** A call without a key has no claim. Nor has one of a private tool, whose answer may be a secret, unless the console encrypts it. */
  static of(call: CheckedCall, services: ClaimServices): Claim | undefined {
    const { idempotencyKey: key, caller } = call;
    return key === undefined || !caller.member || !(isPublic(call.tool) || caller.door === "console")
      ? undefined
      : new Claim(call, caller.run?.id ?? caller.member.id, key, services);
  }

  private constructor(call: CheckedCall, memberId: string, key: string, services: ClaimServices) {
    this.#database = services.database;
    this.#timing = services.idempotency;
    this.#workspaceId = call.caller.workspace.id;
    const isForm = call.caller.door === "console";
    this.#memoryMs = call.caller.run ? RUN_MEMORY_MS : isForm ? FORM_MEMORY_MS : MEMORY_MS;
    this.#sealed = isForm ? new SealedAnswer(key) : undefined;
    this.#row = {
      member_id: memberId,
      key: this.#sealed?.storedKey ?? key,
      // An answer without the envelope cannot stand in for one with it.
      tool: call.isBound ? `${call.tool.name} by its own route` : call.tool.name,
      input_hash: call.inputHash,
      request_id: call.requestId,
    };
  }

  get lockName(): string {
    return `${this.#row.member_id} ${this.#row.key}`;
  }

  /** Whether its answer is stored encrypted. */
  get isSealed(): boolean {
    return this.#sealed !== undefined;
  }

  /** For the placeholders of `IS_NEW_KEY` and `storingAnswer`. */
  values(): Record<string, unknown> {
    return withPrefix(CLAIM, { ...this.#row, lifeMs: this.#memoryMs });
  }

  /**
   * Locks the key, if it is free, until the transaction ends. A duplicate does not wait for the lock, since many waiting
   * would use up the pool. The holder of a lease does wait, so that its prepared work is not lost.
   */
  async take(transaction: Transaction, holdsLease = false): Promise<KeyState> {
    const lock = holdsLease ? "pg_advisory_xact_lock" : "pg_try_advisory_xact_lock";
    const [locked, found] = await transaction.runAll([
      query(`select ${lock}(hashtextextended($1, 0))`, this.lockName),
      // A statement of its own, so that it sees what the lock's last holder committed.
      selectLive.bind(this.#row),
    ]);
    const [row] = selectLive.decode(found as Result);
    if (row && row.status !== null && row.body !== null) {
      if (row.tool === this.#row.tool && row.input_hash === this.#row.input_hash)
        return { stored: { status: row.status, body: this.#sealed?.open(row.body) ?? row.body } };
      const other = row.tool === this.#row.tool ? "a different body" : `another tool or route: ${row.tool}`;
      throw new ToolError(
        "IDEMPOTENCY_CONFLICT",
        `This Idempotency-Key was used with ${other}. Use a new key for a new request.`,
      );
    }
    const isLeasedToAnother = row !== undefined && row.request_id !== this.#row.request_id;
    return isLeasedToAnother || locked?.rows[0]?.[0] === false ? "busy" : "free";
  }

  store(transaction: Transaction, { status, body: plain }: Answer): void {
    const body = this.#sealed?.seal(plain) ?? plain;
    transaction.defer(save.bind({ ...this.#row, status, body, lifeMs: this.#memoryMs }));
  }

  /** Holds the key through slow `work`, without holding a connection. */
  async whileLeased<Value>(work: () => Promise<Value>): Promise<Value | Exclude<KeyState, "free">> {
    const lease = { ...this.#row, status: null, body: null, lifeMs: this.#timing.leaseMs };
    const state = await this.#database.transaction(this.#workspaceId, async (transaction) => {
      const found = await this.take(transaction);
      if (found === "free") transaction.defer(save.bind(lease));
      return found;
    });
    if (state !== "free") return state;

    // If either fails, the lease lapses by itself, and `take` finds out before anything commits.
    const attempt = (change: typeof renewLease) =>
      this.#database.transaction(this.#workspaceId, (session) => change({ session }, lease)).catch(() => {});
    const heartbeat = setInterval(() => attempt(renewLease), this.#timing.leaseMs / 3);
    try {
      return await work();
    } catch (error) {
      await attempt(dropLease);
      throw error;
    } finally {
      clearInterval(heartbeat);
    }
  }

  /** Repeats `attempt` for as long as another call has the key. */
  async whenFree<Value>(attempt: () => Promise<Value | "busy">): Promise<Value> {
    const deadline = Date.now() + this.#timing.waitMs;
    for (let pause = 5; ; pause = Math.min(pause * 2, 250)) {
      const result = await attempt();
      if (result !== "busy") return result;
      if (Date.now() >= deadline) {
        throw new ToolError(
          "UNAVAILABLE",
          "A request with this Idempotency-Key is still running. Retry with the same key.",
        );
      }
      await sleep(pause * (0.5 + Math.random()));
    }
  }
}
