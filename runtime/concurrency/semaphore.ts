/** A weighted semaphore. Waiters are served in order, so that small requests cannot starve a large one. */
export class Semaphore {
  #available: number;
  readonly #timeoutMs: number | undefined;
  readonly #waiters = new Set<{ permits: number; grant(): void }>();

  constructor(permits: number, timeoutMs?: number) {
    this.#available = permits;
    this.#timeoutMs = timeoutMs;
  }

  /** Gives false if the time-out or the signal came first. Otherwise the caller must release the permits. */
  acquire(permits = 1, signal?: AbortSignal): Promise<boolean> {
    return new Promise((resolve) => {
      if (signal?.aborted) return resolve(false);
      const settle = (isGranted: boolean) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", giveUp);
        this.#waiters.delete(waiter);
        resolve(isGranted);
      };
      const giveUp = () => {
        settle(false);
        this.#grantWaiters();
      };
      const waiter = { permits, grant: () => settle(true) };
      const timer = this.#timeoutMs === undefined ? undefined : setTimeout(giveUp, this.#timeoutMs);
      signal?.addEventListener("abort", giveUp);
      this.#waiters.add(waiter);
      this.#grantWaiters();
    });
  }

  release(permits = 1): void {
    this.#available += permits;
    this.#grantWaiters();
  }

  #grantWaiters(): void {
    for (const { permits, grant } of this.#waiters) {
      if (permits > this.#available) return;
      this.#available -= permits;
      grant();
    }
  }
}
