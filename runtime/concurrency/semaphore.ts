/** A fixed amount of something, lent out first come, first served. Nobody waits for it longer than `patienceMs`. */
export class Room {
  #free: number;
  readonly #patienceMs: number;
  readonly #line = new Set<{ amount: number; admit(): void }>();

  constructor(size: number, patienceMs: number) {
    this.#free = size;
    this.#patienceMs = patienceMs;
  }

  /** Whether the amount was had in time. If so, it must be given back. */
  take(amount: number): Promise<boolean> {
    return new Promise((resolve) => {
      const leave = (isAdmitted: boolean) => {
        clearTimeout(timer);
        this.#line.delete(waiter);
        resolve(isAdmitted);
      };
      const waiter = { amount, admit: () => leave(true) };
      const timer = setTimeout(() => {
        leave(false);
        this.#admitWaiters();
      }, this.#patienceMs);
      this.#line.add(waiter);
      this.#admitWaiters();
    });
  }

  giveBack(amount: number): void {
    this.#free += amount;
    this.#admitWaiters();
  }

  #admitWaiters(): void {
    for (const { amount, admit } of this.#line) {
      if (amount > this.#free) return;
      this.#free -= amount;
      admit();
    }
  }
}
