interface Waiter {
  permits: number;
  grant(): void;
}

/**
 * A weighted semaphore. Owners, such as workspaces, take turns. Each one's waiters are served in order, and nobody
 * passes the waiter whose turn it is, so that small requests cannot starve a large one. An owner that holds permits gets
 * no more beyond its `share`, and misses its turns meanwhile.
 */
export class Semaphore {
  #available: number;
  readonly #timeoutMs: number | undefined;
  readonly #share: number;
  readonly #held = new Map<string | undefined, number>();
  /** The first line has the next turn. None is empty. */
  readonly #lines = new Map<string | undefined, Set<Waiter>>();

  constructor(permits: number, timeoutMs?: number, share = Infinity) {
    this.#available = permits;
    this.#share = share;
    this.#timeoutMs = timeoutMs;
  }

  /** Gives false if the time-out or the signal came first. Otherwise the caller must release the permits. */
  acquire(permits = 1, signal?: AbortSignal, owner?: string): Promise<boolean> {
    return new Promise((resolve) => {
      if (signal?.aborted) return resolve(false);
      const line = this.#lines.get(owner) ?? new Set();
      const settle = (isGranted: boolean) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", giveUp);
        line.delete(waiter);
        if (isGranted || line.size === 0) this.#lines.delete(owner);
        if (line.size > 0) this.#lines.set(owner, line);
        resolve(isGranted);
      };
      const giveUp = () => {
        settle(false);
        this.#grantWaiters();
      };
      const waiter = { permits, grant: () => settle(true) };
      const timer = this.#timeoutMs === undefined ? undefined : setTimeout(giveUp, this.#timeoutMs);
      signal?.addEventListener("abort", giveUp);
      this.#lines.set(owner, line.add(waiter));
      this.#grantWaiters();
    });
  }

  release(permits = 1, owner?: string): void {
    this.#take(-permits, owner);
    this.#grantWaiters();
  }

  #take(permits: number, owner: string | undefined): void {
    const held = (this.#held.get(owner) ?? 0) + permits;
    if (held > 0) this.#held.set(owner, held);
    else this.#held.delete(owner);
    this.#available -= permits;
  }

  #grantWaiters(): void {
    // A line that is served moves to the end of the map, where this loop meets it again.
    for (const [owner, [first]] of this.#lines) {
      const held = this.#held.get(owner);
      if (!first || (held && held + first.permits > this.#share)) continue;
      if (first.permits > this.#available) return;
      this.#take(first.permits, owner);
      first.grant();
    }
  }
}
