import type { JobContext } from "svc";
import { PrivateAddressError, readStart, request } from "svc/outbound";
import type { WebhookAttempt } from "../../../generated/types.ts";
import { ATTEMPT_SECONDS, KEPT_RESPONSE_BYTES } from "../limits.ts";

const NETWORK_FAILURES: Partial<Record<string, string>> = {
  ECONNREFUSED: "The connection was refused.",
  ECONNRESET: "The connection was closed before the answer ended.",
  ENOTFOUND: "The host's name was not found.",
};

/** Posts once, and says what happened. It throws only if the job itself is ended, which is not the endpoint's fault. */
export async function attempt(
  { url, ...message }: { url: string; headers: Record<string, string>; body: string },
  ctx: Pick<JobContext, "settings" | "signal">,
  seconds = ATTEMPT_SECONDS,
): Promise<WebhookAttempt> {
  const [at, started] = [new Date().toISOString(), performance.now()];
  const deadline = AbortSignal.timeout(seconds * 1000);
  const signal = AbortSignal.any([deadline, ctx.signal]);
  let http_status: number | null = null;
  let response = "";
  let error: string | null;
  try {
    const answer = await request(url, { method: "POST", ...message, signal }, ctx.settings);
    http_status = answer.status;
    response = storable(await readStart(answer, KEPT_RESPONSE_BYTES));
    // A body with no stated length seems to end well when it is cut off.
    signal.throwIfAborted();
    error = faultOf(answer.status);
  } catch (thrown) {
    ctx.signal.throwIfAborted();
    error = deadline.aborted ? `There was no complete answer within ${seconds} seconds.` : explain(thrown);
  }
  return { at, duration_ms: Math.round(performance.now() - started), http_status, response, error };
}

function faultOf(status: number): string | null {
  if (status >= 200 && status < 300) return null;
  const isRedirect = status >= 300 && status < 400;
  return `The endpoint answered ${status}.${isRedirect ? " Redirects are not followed." : ""}`;
}

/** Node's own messages are left out, since they name addresses and quote the remote. */
function explain(thrown: unknown): string {
  if (thrown instanceof PrivateAddressError) return thrown.message;
  const { code = "no answer" } = thrown as NodeJS.ErrnoException;
  return NETWORK_FAILURES[code] ?? `The request failed (${code}).`;
}

/** Postgres cannot store NUL. Decoding has already replaced whatever is not UTF-8. */
function storable(bytes: Buffer): string {
  return bytes.toString().replaceAll("\0", "\uFFFD");
}
