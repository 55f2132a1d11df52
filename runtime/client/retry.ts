import { retryAfterSeconds } from "../text/retry-after.ts";
import type { SvcError } from "./errors.ts";

export interface RetryOptions {
  /** The most retries of one request. By default 4, and 10 after a 429. */
  retries?: number;
  /** The longest first wait. It doubles with each retry, up to 30 seconds. By default 250. */
  retryDelayMs?: number;
  /** Called before each wait. */
  onRetry?: (error: SvcError, waitMs: number) => void;
}

const RETRIES = 4;
/** Enough for even the shortest waits to outlast the server's window of one minute. */
const RETRIES_WHEN_THROTTLED = 10;
const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 30_000;

/** How long to wait after `done` retries, or nothing if the call should fail now. */
export function delayBeforeRetry(
  error: SvcError,
  done: number,
  { retries, retryDelayMs = FIRST_DELAY_MS }: RetryOptions,
  retryAfter?: string | null,
): number | undefined {
  const mayPass = error.status === 429 || error.status === 503 || error.code === "CONNECTION_FAILED";
  const most = retries ?? (error.status === 429 ? RETRIES_WHEN_THROTTLED : RETRIES);
  if (!(mayPass && done < most)) return undefined;
  const ceiling = Math.min(retryDelayMs * 2 ** done, LONGEST_DELAY_MS);
  // The server sends no Retry-After, but a proxy in front of it may.
  const askedFor = Math.min((retryAfterSeconds(retryAfter) ?? 0) * 1000, LONGEST_DELAY_MS);
  return Math.max(askedFor, (ceiling * (1 + Math.random())) / 2);
}

export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
    }, ms);
    signal?.addEventListener("abort", abort, { once: true });
  });
}
