// What one process takes on at once, so that its memory has a bound whatever its callers and its database do.
import type { IncomingMessage } from "node:http";
import { Semaphore } from "../../concurrency/semaphore.ts";
import { countContainers } from "../../core/parse-json.ts";
import { ToolError } from "../../errors/tool-error.ts";

export const MOST_CONNECTIONS = 10_000;
export const MOST_REQUESTS = 1024;
/** Bodies up to this size are bounded by the number of connections alone. */
export const SMALL_BODY = 16 * 1024;
/** Of larger bodies, counted as they come, so that a client that stalls holds only what it has sent. */
const MOST_ARRIVING_BYTES = 64 * 2 ** 20;
/** A body up to this size is handled without waiting for room. */
export const TINY_BODY = 2 * 1024;
const MOST_HANDLED_BYTES = 16 * 2 ** 20;
/** Parsed, even an empty object takes as much memory as this many bytes of other JSON. */
const BYTES_PER_CONTAINER = 24;
const beingHandled = new Semaphore(MOST_HANDLED_BYTES, 5000);

const held = new WeakMap<IncomingMessage, number>();
let arrivingBytes = 0;
let stillSending = 0;

export const tooBusy = () =>
  new ToolError(
    "UNAVAILABLE",
    "This server is at its capacity. Retry with backoff and the same Idempotency-Key.",
  );

/** Requests that wait for their clients do not count, or slow clients could shut out the others. */
export const isOverCapacity = (running: number) => running - stillSending >= MOST_REQUESTS;

/** One body's share of the process, from its first byte until it is whole or given up. */
export class Arrival {
  #bytes = 0;
  #isSending = true;

  constructor() {
    stillSending++;
  }

  /** Whether the body may be this large by now. */
  growTo(size: number): boolean {
    if (size <= SMALL_BODY) return true;
    arrivingBytes += size - this.#bytes;
    this.#bytes = size;
    return arrivingBytes <= MOST_ARRIVING_BYTES;
  }

  /** Waits for room to handle the whole body. That stays taken until `releaseBody`, as long as the parsed body lives. */
  async admit(request: IncomingMessage, body: Buffer): Promise<void> {
    this.#stopSending();
    if (body.length <= TINY_BODY) return;
    const weight = Math.min(body.length + BYTES_PER_CONTAINER * countContainers(body), MOST_HANDLED_BYTES);
    if (!(await beingHandled.acquire(weight))) throw tooBusy();
    held.set(request, weight);
  }

  end(): void {
    this.#stopSending();
    arrivingBytes -= this.#bytes;
  }

  #stopSending(): void {
    if (this.#isSending) stillSending--;
    this.#isSending = false;
  }
}

export function releaseBody(request: IncomingMessage): void {
  const bytes = held.get(request);
  // Not at once, or a line of bodies would be parsed back to back while every other caller waits.
  if (bytes !== undefined && held.delete(request)) setImmediate(() => beingHandled.release(bytes));
}
