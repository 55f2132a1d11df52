interface Waiter {
  permits: number;
  grant(): void;
}

/**
 * A weighted semaphore. Owners, such as workspaces, take turns. Each one's waiters are served in order, and nobody
 * passes the waiter whose turn it is, so that small requests cannot starve a large one.
 */
export class Semaphore {
  #available: number;
  readonly #timeoutMs: number | undefined;
  /** The first line has the next turn. None is empty. */
  readonly #lines = new Map<string | undefined, Set<Waiter>>();

  constructor(permits: number, timeoutMs?: number) {
    this.#available = permits;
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

  release(permits = 1): void {
    this.#available += permits;
    this.#grantWaiters();
  }

  #grantWaiters(): void {
    // A line that is served moves to the end of the map, where this loop meets it again.
    for (const [first] of this.#lines.values()) {
      if (!first || first.permits > this.#available) return;
      this.#available -= first.permits;
      first.grant();
    }
  }
}
