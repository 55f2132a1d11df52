import { type CallOptions, call, dataOf } from "./call.ts";
import { SvcError } from "./errors.ts";
import type { Answer } from "./read-answer.ts";
import type { Input, Route } from "./route.ts";
import type { Send } from "./transport.ts";

/** Each page of a list, asked for only when the one before has been used. */
export async function* pagesOf(
  send: Send,
  route: Route,
  input: Input = {},
  options: CallOptions = {},
): AsyncGenerator<Answer, void> {
  let { cursor } = input;
  let { idempotencyKey } = options;
  do {
    const page = await call(send, route, { ...input, cursor }, { ...options, idempotencyKey });
    const next = dataOf(route, page).next_cursor;
    if (typeof next === "string" && next === cursor)
      throw new SvcError(
        "UNEXPECTED_RESPONSE",
        `${route.path} repeats its cursor, so the list would never end.`,
      );
    yield page;
    cursor = next;
    // A key stands for one body, and the next page's differs.
    idempotencyKey = undefined;
  } while (typeof cursor === "string");
}

export function rowsIn(route: Route, page: Answer): unknown[] {
  const rows = dataOf(route, page)[route.rows ?? ""];
  if (Array.isArray(rows)) return rows;
  throw new SvcError("UNEXPECTED_RESPONSE", `The answer to ${route.path} has no list of ${route.rows}.`);
}
