// A write saves a round trip if its claim on the Idempotency-Key travels with its first query, which Postgres then skips
// unless the key is free. That starts the handler early, so it is only for one that waits for nothing before that query.
import type { Transaction } from "../storage/database.ts";
import type { Tool } from "./catalog.ts";

const queriesAtOnce = new WeakMap<Tool, boolean>();

export const mayStartEarly = (tool: Tool) => queriesAtOnce.get(tool) === true;

/** Runs a plain write's handler, and notes how it began. One success that began any other way settles it for good. */
export async function watchStart<Output>(
  tool: Tool,
  transaction: Transaction,
  run: () => Output | Promise<Output>,
): Promise<Output> {
  const before = transaction.flights;
  const running = run();
  const hasQueried = transaction.flights > before;
  const output = await running;
  if (queriesAtOnce.get(tool) !== false) queriesAtOnce.set(tool, hasQueried);
  return output;
}
