import { ceilingOf, EFFORTS } from "../limits.ts";
import type { RunRow } from "../rows.ts";

/** An answer gets this many however little of the budget is left, since fewer would be spent for nothing. */
export const LEAST_OUTPUT_TOKENS = 2048;
/** Some servers refuse a limit that the rest of the context cannot hold, and the prompt's size is only estimated. */
const MARGIN = 1.5;

/** What the prompt leaves of the context, or what was `reserved` if that is more. */
export const outputRoom = (contextTokens: number, promptTokens: number, reserved: number) =>
  Math.max(reserved, Math.floor(contextTokens - MARGIN * promptTokens));

/** What the effort allows an answer, as far as the ceilings of the run and its ancestors still pay for it. */
export function outputAllowance(run: RunRow, ancestors: RunRow[], price: number): number {
  const crownsLeft = [run, ...ancestors].map((each) => ceilingOf(each) - each.crowns);
  const affordable = price > 0 ? Math.floor((Math.min(...crownsLeft) * 1e6) / price) : Infinity;
  return Math.min(EFFORTS[run.effort].outputTokens, Math.max(affordable, LEAST_OUTPUT_TOKENS));
}
