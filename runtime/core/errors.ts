import type { Contract } from "../contract/definitions.ts";
import { isDiskFull } from "../errors/disk-full.ts";
import { ToolError } from "../errors/tool-error.ts";
import { ConnectionError, DatabaseError } from "../storage/driver.ts";

/** Lost connections, deadlocks, exhausted resources, lock time-outs and shutdowns: a retry may succeed. */
const PASSING_STATES = /^(?:08|40|53|55P03|57|25P03)/;

/** Any failure as an error that a caller may see. What is not theirs to know stays behind as the `cause`. */
export function toToolError(error: unknown, declared: Contract["errors"]): ToolError {
  if (error instanceof ToolError && error.code in declared) return error;
  const state = error instanceof DatabaseError ? error.code : "";
  const options = { cause: error };
  if (isDiskFull(error)) {
    const message = `The ${state ? "database" : "server"}'s disk is full. Retry once its operator has made room, with the same Idempotency-Key if you sent one.`;
    return new ToolError("UNAVAILABLE", message, options);
  }
  if (error instanceof ConnectionError || PASSING_STATES.test(state)) {
    const message = "The database is unavailable or busy. Retry with backoff and the same Idempotency-Key.";
    return new ToolError("UNAVAILABLE", message, options);
  }
  if (state === "23505")
    return new ToolError("STATE_CONFLICT", "A record with these values exists already.", options);
  if (state === "23503") {
    return (error as DatabaseError).detail.startsWith("update or delete")
      ? new ToolError("STATE_CONFLICT", "Other records still refer to this one.", options)
      : new ToolError("NOT_FOUND", "An id in the input names nothing in this workspace.", options);
  }
  return new ToolError(
    "INTERNAL",
    "The server failed. Its log has the cause, under this request's id.",
    options,
  );
}
