import { setImmediate as nextTurn } from "node:timers/promises";

const LONGEST_STRETCH_MS = 10;

/** Gives a function to await after each step of a long loop. It yields to the event loop every few milliseconds. */
export function pacer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < LONGEST_STRETCH_MS) return;
    await nextTurn();
    since = performance.now();
  };
}
