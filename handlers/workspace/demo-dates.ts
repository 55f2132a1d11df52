const DAY_MS = 24 * 60 * 60 * 1000;

/** A UTC date, so that the demo looks current whenever it is made. */
export function dayFromToday(days: number): string {
  return new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);
}
