import createFetchClient from "openapi-fetch";
import { baseUrlOf } from "./base-url.ts";
import { reasonOf, SvcError } from "./errors.ts";
import { type Answer, parseOrKeep, readAnswer } from "./read-answer.ts";
import { delayBeforeRetry, pause, type RetryOptions } from "./retry.ts";
import { type Input, type Route, splitInput } from "./route.ts";

/** What can be set for a client, and again for one call. */
export interface TimingOptions extends RetryOptions {
  /** How long one attempt may take before it counts as a lost connection. By default two minutes. */
  timeoutMs?: number;
}

export interface ClientOptions extends TimingOptions {
  /** Where the server is, such as `https://svc.example.com`. */
  url: string;
  /** A workspace key. Only the three public routes work without one. */
  token?: string;
  headers?: Record<string, string>;
  fetch?: (request: Request) => Promise<Response>;
}

export interface SendOptions extends TimingOptions {
  /** Ends the call, also between retries, with the signal's reason. */
  signal?: AbortSignal;
  /** Replaces the key that each write and proposal gets by itself. */
  idempotencyKey?: string;
}

/** Makes one call, with its retries. */
export type Send = (route: Route, input?: Input, options?: SendOptions) => Promise<Answer>;

/** Routes are data here. The generated client lays each tool's types over them. */
type AnyPaths = Record<string, Record<"get" | "post", AnyOperation>>;
interface AnyOperation {
  parameters: { path: Input };
  requestBody?: { content: { "application/json": Input } };
  responses: Record<200 | 400, { content: { "application/json": unknown } }>;
}

const TIMEOUT_MS = 120_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function createTransport({ url, token, headers, fetch, ...defaults }: ClientOptions): Send {
  const baseUrl = baseUrlOf(url);
  // Checked here because the runtime's own complaint would quote the secret.
  if (token && !isHeaderText(token.trim())) throw new TypeError("The token has characters that no key has.");
  const http = createFetchClient<AnyPaths>({
    baseUrl,
    headers: { ...headers, ...(token && { authorization: `Bearer ${token.trim()}` }) },
    fetch,
    // A followed redirect would turn a POST into a GET, and drop the token.
    redirect: "manual",
  });

  return async (route, input = {}, options = {}) => {
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    const settings: SendOptions = { ...defaults, ...Object.fromEntries(given) };
    const { signal, timeoutMs = TIMEOUT_MS } = settings;
    const { inPath, body } = splitInput(route, input);
    const idempotencyKey = settings.idempotencyKey ?? (route.writes ? randomKey() : undefined);
    if (idempotencyKey !== undefined && !isHeaderText(idempotencyKey))
      throw new SvcError("INVALID_FIELD", "An Idempotency-Key must be printable ASCII, and not empty.");
    // Written once, so that a retry sends the same bytes even if the caller has changed the object.
    const text = JSON.stringify(body);

    async function attempt(): Promise<[Answer | SvcError, Response?]> {
      const deadline = withDeadline(signal, timeoutMs);
      try {
        const { data, error, response } = await http.request(
          route.method === "GET" ? "get" : "post",
          route.path,
          {
            params: { path: inPath },
            body,
            bodySerializer: () => text,
            headers: { "idempotency-key": idempotencyKey },
            parseAs: "text",
            signal: deadline.signal,
          },
        );
        const received = data === undefined ? error : parseOrKeep(data);
        return [readAnswer(baseUrl, response, received, idempotencyKey), response];
      } catch (cause) {
        signal?.throwIfAborted();
        const reason = deadline.signal.aborted ? `timed out after ${timeoutMs / 1000} s` : reasonOf(cause);
        const message = `No answer from ${baseUrl} (${reason}).`;
        return [new SvcError("CONNECTION_FAILED", message, { cause, idempotencyKey })];
      } finally {
        deadline.release();
      }
    }

    for (let retries = 0; ; retries++) {
      signal?.throwIfAborted();
      const [outcome, response] = await attempt();
      if (!(outcome instanceof SvcError)) return outcome;
      const waitMs = delayBeforeRetry(outcome, retries, settings, response?.headers.get("retry-after"));
      if (waitMs === undefined) throw outcome;
      settings.onRetry?.(outcome, waitMs);
      await pause(waitMs, signal);
    }
  };
}

const isHeaderText = (text: string) => /^[ -~]+$/.test(text);

/** Browsers have `randomUUID` only on secure pages. */
function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** `AbortSignal.any` would do, but Node 20 can collect a time-out inside it before it fires. */
function withDeadline(outer: AbortSignal | undefined, ms: number) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, Math.min(ms, LONGEST_TIMER_MS));
  outer?.addEventListener("abort", abort);
  return {
    signal: controller.signal,
    release() {
      clearTimeout(timer);
      outer?.removeEventListener("abort", abort);
    },
  };
}
