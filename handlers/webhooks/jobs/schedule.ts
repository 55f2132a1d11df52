const [MINUTE, HOUR] = [60, 3600];
const PAUSES = [5, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 10 * HOUR];
/** Deliveries that failed together should not come back together. */
const JITTER = 0.1;

/** The seconds to wait after this many failures, or undefined if there are no attempts left. */
export function pauseAfter(failures: number): number | undefined {
  const pause = PAUSES[failures - 1];
  return pause && Math.round(pause * (1 + JITTER * (2 * Math.random() - 1)));
}
