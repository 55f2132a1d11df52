interface SemaphoreOptions {
  /** The last so many free permits go only to a key that holds none, so that no key can take them all. */
  reserved?: number;
  /** A key that holds permits gets no more beyond this number, and misses its turns meanwhile. */
  share?: number;
  timeoutMs?: number;
}

interface Waiter {
  key: string;
  permits: number;
  grant(): void;
}

/**
 * A weighted semaphore that is shared fairly among keys, such as workspaces. The waiting key that holds the fewest permits
 * is next, and keys that hold equally many take turns. One key's waiters are served in order. Nobody passes the waiter
 * who is next, so that small requests cannot starve a large one.
 */
export class Semaphore {
  #available: number;
  readonly #options: SemaphoreOptions;
  readonly #held = new Map<string, number>();
  /** In the order of the keys' turns. No line is empty. */
  readonly #lines = new Map<string, Set<Waiter>>();

  constructor(permits: number, options: SemaphoreOptions = {}) {
    this.#available = permits;
    this.#options = options;
  }

  /** Takes the permits if they are free and nobody is waiting. */
  tryAcquire(key = "", permits = 1): boolean {
    return this.#lines.size === 0 && this.#isWithinShare(key, permits) && this.#take(key, permits);
  }

  /** Gives false if the time-out or the signal came first. Otherwise the caller must release the permits. */
  acquire(key = "", permits = 1, signal?: AbortSignal): Promise<boolean> {
    return new Promise((resolve) => {
      if (signal?.aborted) return resolve(false);
      if (this.tryAcquire(key, permits)) return resolve(true);
      const line = this.#lines.get(key) ?? new Set();
      const settle = (isGranted: boolean) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", giveUp);
        line.delete(waiter);
        if (line.size === 0) this.#lines.delete(key);
        resolve(isGranted);
      };
      const giveUp = () => {
        settle(false);
        this.#grantWaiters();
      };
      const waiter = { key, permits, grant: () => settle(true) };
      const { timeoutMs } = this.#options;
      const timer = timeoutMs === undefined ? undefined : setTimeout(giveUp, timeoutMs);
      signal?.addEventListener("abort", giveUp);
      this.#lines.set(key, line.add(waiter));
      this.#grantWaiters();
    });
  }

  release(key = "", permits = 1): void {
    const held = this.#heldBy(key) - permits;
    if (held > 0) this.#held.set(key, held);
    else this.#held.delete(key);
    this.#available += permits;
    // The key has had its turn, and goes to the back.
    const line = this.#lines.get(key);
    if (line && this.#lines.delete(key)) this.#lines.set(key, line);
    this.#grantWaiters();
  }

  hasWaiters(key: string): boolean {
    return this.#lines.has(key);
  }

  #heldBy(key: string): number {
    return this.#held.get(key) ?? 0;
  }

  #isWithinShare(key: string, permits: number): boolean {
    return !this.#held.has(key) || this.#heldBy(key) + permits <= (this.#options.share ?? Infinity);
  }

  #take(key: string, permits: number): boolean {
    const reserved = this.#held.has(key) ? (this.#options.reserved ?? 0) : 0;
    // The first test is for an infinite reserve, under which each key gets one turn at a time.
    if (this.#available <= reserved || this.#available - permits < reserved) return false;
    this.#available -= permits;
    this.#held.set(key, this.#heldBy(key) + permits);
    return true;
  }

  #grantWaiters(): void {
    for (;;) {
      let next: Waiter | undefined;
      for (const [key, [first]] of this.#lines) {
        if (!first || !this.#isWithinShare(key, first.permits)) continue;
        if (!next || this.#heldBy(key) < this.#heldBy(next.key)) next = first;
      }
      if (!next || !this.#take(next.key, next.permits)) return;
      next.grant();
    }
  }
}
