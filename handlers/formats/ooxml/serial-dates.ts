export type DateSystem = 1900 | 1904;

const DAY_MS = 86_400_000;
const DAY_ZERO = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };
/** The 1900 system counts a 29 February 1900 that never was, so the days before it are off by one. */
const FALSE_LEAP_DAY = 60;

/**
 * `2026-03-01`, `2026-03-01T09:30:00` or, for less than a day, `09:30:00`: to the second, and in no time zone.
 * Undefined for a number that is no date.
 */
export function dateOfSerial(serial: number, system: DateSystem): string | undefined {
  if (!(serial >= 0) || (system === 1900 && Math.floor(serial) === FALSE_LEAP_DAY)) return undefined;
  const days = system === 1900 && serial < FALSE_LEAP_DAY ? serial + 1 : serial;
  const date = new Date(DAY_ZERO[system] + Math.round(days * 86_400) * 1000);
  if (!(date.getUTCFullYear() <= 9999)) return undefined;
  const text = date.toISOString().slice(0, 19);
  return serial < 1 ? text.slice(11) : text.replace("T00:00:00", "");
}

/** The reverse of `dateOfSerial`, for text in just the forms that it gives. */
export function serialOfDate(text: string, system: DateSystem): number | undefined {
  const isTime = text[2] === ":";
  const time = Date.parse(isTime ? `1970-01-01T${text}Z` : text.includes("T") ? `${text}Z` : text);
  const days = (isTime ? time : time - DAY_ZERO[system]) / DAY_MS;
  const serial = !isTime && system === 1900 && days <= FALSE_LEAP_DAY + 1 - 1e-9 ? days - 1 : days;
  return dateOfSerial(serial, system) === text.replace("T00:00:00", "") ? serial : undefined;
}
