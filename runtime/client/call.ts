import { routeOf } from "../contract/definitions.ts";
import { isRecord } from "../contract/schema.ts";
import { SvcError } from "./errors.ts";
import { type Answer, parseOrKeep } from "./read-answer.ts";
import type { Input, Route } from "./route.ts";
import type { Send, SendOptions } from "./transport.ts";

export interface CallOptions extends SendOptions {
  /** False leaves a cut answer as it came, with its `data.continuation`. */
  whole?: boolean;
}

const RESULT_READ = routeOf({ name: "result_read" });

/** A tool on a route of its own answers without the envelope. */
export function isEnveloped({ path }: Route): boolean {
  return path.startsWith("/v1/tools/");
}

export function dataOf(route: Route, answer: Answer): Answer {
  if (!isEnveloped(route)) return answer;
  if (isRecord(answer.data)) return answer.data;
  const message = `The answer to ${route.path} has no data. Check the URL, and any proxy in between.`;
  throw new SvcError("UNEXPECTED_RESPONSE", message);
}

/** Calls a tool, and puts back whatever the clamp cut out of its answer. */
export async function call(
  send: Send,
  route: Route,
  input?: Input,
  { whole = true, ...options }: CallOptions = {},
): Promise<Answer> {
  const answer = await send(route, input, options);
  const { continuation } = dataOf(route, answer);
  if (!whole || !isEnveloped(route) || typeof continuation !== "string") return answer;
  try {
    return withWholeData(route, answer, await readContinuation(send, continuation, options));
  } catch (cause) {
    if (!(cause instanceof SvcError)) throw cause;
    // Under the cause's own code, a write that happened would look refused.
    const message = `The call succeeded, but the rest of its answer could not be read. ${cause.message}`;
    const { status, requestId } = cause;
    throw new SvcError("CONTINUATION_FAILED", message, { cause, status, requestId, clamped: answer });
  }
}

async function readContinuation(send: Send, continuation: string, options: SendOptions): Promise<Answer> {
  const withoutKey = { ...options, idempotencyKey: undefined };
  let text = "";
  for (let offset: unknown = 0; typeof offset === "number"; ) {
    const slice = dataOf(RESULT_READ, await send(RESULT_READ, { continuation, offset }, withoutKey));
    text += slice.text;
    offset = Number(slice.next_offset) > offset ? slice.next_offset : null;
  }
  const data = parseOrKeep(text);
  if (isRecord(data)) return data;
  throw new SvcError("UNEXPECTED_RESPONSE", "Its slices do not add up to a JSON object.");
}

function withWholeData(route: Route, answer: Answer, data: Answer): Answer {
  if (!isRecord(answer.meta)) return { ...answer, data };
  const whole = { ...answer, data, meta: { ...answer.meta, truncated: false } };
  // A page's continuation holds one huge row. The rows that were dropped after it are on the next page.
  whole.meta.truncated =
    route.rows !== undefined && JSON.stringify(whole).length < Number(answer.meta.original_chars);
  return whole;
}
