import { setImmediate as nextTurn } from "node:timers/promises";

const LONGEST_STRETCH_MS = 10;

/** For a long loop. Await what it gives after each step, and other requests get their turn every few milliseconds. */
export function pacer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < LONGEST_STRETCH_MS) return;
    await nextTurn();
    since = performance.now();
  };
}
