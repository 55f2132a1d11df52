import { setTimeout as sleep } from "node:timers/promises";
import { Semaphore } from "../concurrency/semaphore.ts";
import { ConnectionError, type Driver, POOL_SIZE, type Pooled } from "./driver.ts";

/** This many connections are left to the runtime's own statements, such as key look-ups, receipts and readiness. */
const FOR_THE_RUNTIME = 1;
/** This many more go only to a workspace that has none. */
const FOR_NEWCOMERS = 2;
const WAIT_MS = 5000;

/** On the embedded database, a workspace with a backlog pauses after this much work, for a part of the time that it took. */
const SLICE_MS = 10;
const PAUSE = { part: 1 / 4, mostMs: 25 };

/**
 * Shares a driver's connections among workspaces. On Postgres none may take them all. On the embedded database each has
 * one place in the queue for the only connection, so they take turns. Whoever holds a connection must not wait for another.
 */
export class FairPool {
  readonly #driver: Driver;
  readonly #permits: Semaphore;
  #lastEndedAt = 0;
  #busyMs = 0;

  constructor(driver: Driver) {
    this.#driver = driver;
    this.#permits = driver.isConcurrent
      ? new Semaphore(POOL_SIZE - FOR_THE_RUNTIME, { reserved: FOR_NEWCOMERS, timeoutMs: WAIT_MS })
      : new Semaphore(Infinity, { reserved: Infinity });
  }

  /** The connections as one workspace gets them. Any other `key` has a share of its own. */
  shareOf(key: string): Pooled {
    return {
      isConcurrent: this.#driver.isConcurrent,
      batch: async (queries) => {
        if (!this.#permits.tryAcquire(key)) await this.#wait(key);
        const release = this.#releaser(key);
        try {
          return await this.#driver.batch(queries);
        } finally {
          release();
        }
      },
      connect: async () => {
        if (!this.#permits.tryAcquire(key)) await this.#wait(key);
        const release = this.#releaser(key);
        try {
          const connection = await this.#driver.connect();
          return {
            ...connection,
            release() {
              connection.release();
              release();
            },
          };
        } catch (error) {
          release();
          throw error;
        }
      },
    };
  }

  async #wait(key: string): Promise<void> {
    if (!(await this.#permits.acquire(key))) throw new ConnectionError("No connection came free in time");
  }

  /**
   * PGlite computes on the main thread, so a backlog would keep other requests from even being read. And a call needs
   * several statements, each of which would wait for a slow one. A pause lets a whole small call through.
   */
  #releaser(key: string): () => void {
    const release = () => this.#permits.release(key);
    if (this.#driver.isConcurrent) return release;
    const queuedAt = performance.now();
    return () => {
      const startedAt = Math.max(queuedAt, this.#lastEndedAt);
      this.#lastEndedAt = performance.now();
      if (!this.#permits.hasWaiters(key)) return release();
      this.#busyMs += this.#lastEndedAt - startedAt;
      if (this.#busyMs < SLICE_MS) return release();
      void sleep(Math.min(this.#busyMs * PAUSE.part, PAUSE.mostMs)).then(release);
      this.#busyMs = 0;
    };
  }
}
