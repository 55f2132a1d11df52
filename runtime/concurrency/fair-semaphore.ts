export interface FairSemaphoreOptions {
  /** The last so many free permits go only to a key that holds none, so that no key can take them all. */
  reserved?: number;
  timeoutMs?: number;
}

type Grant = () => void;

/**
 * A semaphore that is shared fairly among keys, such as workspaces. A free permit goes to the waiting key that holds
 * the fewest, and keys that hold equally many take turns. One key's waiters are served in order.
 */
export class FairSemaphore {
  #available: number;
  readonly #reserved: number;
  readonly #timeoutMs: number | undefined;
  readonly #held = new Map<string, number>();
  /** In the order of the keys' turns. None of these can be served yet. */
  readonly #waiting = new Map<string, Set<Grant>>();

  constructor(permits: number, { reserved = 0, timeoutMs }: FairSemaphoreOptions = {}) {
    this.#available = permits;
    this.#reserved = reserved;
    this.#timeoutMs = timeoutMs;
  }

  /** Takes a permit if that needs no waiting. */
  tryAcquire(key: string): boolean {
    const held = this.#heldBy(key);
    if (this.#available <= (held > 0 ? this.#reserved : 0)) return false;
    this.#available--;
    this.#held.set(key, held + 1);
    return true;
  }

  /** Gives false if the time-out or the signal came first. Otherwise the caller must release the permit. */
  acquire(key: string, signal?: AbortSignal): Promise<boolean> {
    return new Promise((resolve) => {
      if (signal?.aborted) return resolve(false);
      if (this.tryAcquire(key)) return resolve(true);
      const waiters = this.#waiting.get(key) ?? new Set();
      const settle = (isGranted: boolean) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", giveUp);
        waiters.delete(grant);
        if (waiters.size === 0) this.#waiting.delete(key);
        resolve(isGranted);
      };
      const grant = () => settle(true);
      const giveUp = () => settle(false);
      const timer = this.#timeoutMs === undefined ? undefined : setTimeout(giveUp, this.#timeoutMs);
      signal?.addEventListener("abort", giveUp);
      this.#waiting.set(key, waiters.add(grant));
    });
  }

  release(key: string): void {
    const held = this.#heldBy(key) - 1;
    if (held > 0) this.#held.set(key, held);
    else this.#held.delete(key);
    this.#available++;
    // The key has had its turn, and goes to the back.
    const waiters = this.#waiting.get(key);
    if (waiters && this.#waiting.delete(key)) this.#waiting.set(key, waiters);
    this.#grantNext();
  }

  hasWaiters(key: string): boolean {
    return this.#waiting.has(key);
  }

  #heldBy(key: string): number {
    return this.#held.get(key) ?? 0;
  }

  #grantNext(): void {
    for (;;) {
      let next: string | undefined;
      for (const key of this.#waiting.keys())
        if (next === undefined || this.#heldBy(key) < this.#heldBy(next)) next = key;
      if (next === undefined || !this.tryAcquire(next)) return;
      const [grant] = this.#waiting.get(next) ?? [];
      grant?.();
    }
  }
}
