import { Semaphore } from "../../concurrency/semaphore.ts";
import { ToolError } from "../../errors/tool-error.ts";

export const MOST_CONNECTIONS = 10_000;
export const MOST_REQUESTS = 1024;
/** The rest are left to other workspaces, even if all of these wait for a lock. */
const MOST_PER_WORKSPACE = 768;
/** Bodies up to this size are bounded by the number of connections alone. */
export const SMALL_BODY = 16 * 1024;
/** Larger bodies count against this as their bytes come, so a client that stalls holds only what it has sent. */
export const MOST_ARRIVING_BYTES = 64 * 2 ** 20;
export const MOST_PARSED_BYTES = 16 * 2 ** 20;
const MOST_PARSED_PER_WORKSPACE = 12 * 2 ** 20;

/** What one service has taken on, so that its memory has a bound whatever its callers and its database do. */
export class Capacity {
  arrivingBytes = 0;
  /** Requests whose bodies are still coming. They do not count as running, or slow clients could shut out the others. */
  arrivingBodies = 0;
  readonly parsedBytes = new Semaphore(MOST_PARSED_BYTES, {
    share: MOST_PARSED_PER_WORKSPACE,
    timeoutMs: 5000,
  });
  readonly #running = new Map<string, number>();

  /** Counts a request against its workspace's share, until the function that it gives is called. */
  enter(workspaceId: string): () => void {
    const count = this.#running.get(workspaceId) ?? 0;
    if (count >= MOST_PER_WORKSPACE) throw tooBusy();
    this.#running.set(workspaceId, count + 1);
    return () => {
      const left = (this.#running.get(workspaceId) as number) - 1;
      if (left > 0) this.#running.set(workspaceId, left);
      else this.#running.delete(workspaceId);
    };
  }
}

export const tooBusy = () =>
  new ToolError(
    "UNAVAILABLE",
    "This server is at its capacity. Retry with backoff and the same Idempotency-Key.",
  );
