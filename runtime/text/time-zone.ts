// Instants as the clocks of an IANA time zone show them.
import { isDate } from "../contract/formats.ts";
import { ToolError } from "../errors/tool-error.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const LOCAL_TIME = /^(.{10})[T ]((?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,3})?)?)$/;

/** Making a formatter takes far longer than using one. */
const formatters = new Map<string, Intl.DateTimeFormat>();

function offsetAt(instant: number, timeZone: string): number {
  if (timeZone === "UTC") return 0;
  const formatter =
    formatters.get(timeZone) ?? new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  formatters.set(timeZone, formatter);
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    /GMT(?:(.)(\d\d):(\d\d)(?::(\d\d))?)?$/.exec(formatter.format(instant)) ?? [];
  return (sign === "+" ? 1000 : -1000) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}

/** The zone's name in the spelling that this server lists, or nothing if there is no such zone. */
export function timeZoneNamed(timeZone: string): string | undefined {
  try {
    // Newer versions of Node also take an offset, which follows no daylight-saving change.
    return /^[a-z]/i.test(timeZone)
      ? new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone
      : undefined;
  } catch {
    return undefined;
  }
}

/** The value of a `datetime-local` control, such as `2027-01-02T14:05`. It has seconds only if they are not zero. */
export function localTime(iso: string, zone: string): string {
  const instant = Date.parse(iso);
  return new Date(instant + offsetAt(instant, zone)).toISOString().replace(/(?:(?::00)?\.000)?Z$/, "");
}

/** The day on which an instant falls, as `YYYY-MM-DD`. */
export const localDay = (iso: string, zone: string) => localTime(iso, zone).replace(/T.*/, "");

export const today = (zone: string) => localDay(new Date().toISOString(), zone);

/** `2027-01-02` as `2 Jan 2027`. */
export function dayInWords(day: string): string {
  const date = new Date(day);
  return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
}

/** Such as `2 Jan 2027, 14:05`. */
export function timeInWords(iso: string, zone: string): string {
  const [day = "", clock = ""] = localTime(iso, zone).split("T");
  return `${dayInWords(day)}, ${clock.slice(0, 5)}`;
}

/** The first instant at which the clocks show `wall`. If they skip it, the one that it would have been had they not. */
function resolve(wall: number, zone: string): { instant: number; isSkipped: boolean } {
  const before = wall - offsetAt(wall - DAY_MS, zone);
  const after = wall - offsetAt(wall + DAY_MS, zone);
  const instant = [before, after].find((candidate) => candidate + offsetAt(candidate, zone) === wall);
  return { instant: instant ?? before, isSkipped: instant === undefined };
}

/** What a `datetime-local` control posted, as an ISO instant. A time that the clocks show twice is the first of the two. */
export function instantOf(localText: string, zone: string): string {
  const [, day = "", clock = ""] = LOCAL_TIME.exec(localText.trim()) ?? [];
  if (!isDate(day)) throw new ToolError("INVALID_FIELD", "Give a day and a time, such as 2027-01-02 14:05.");
  const { instant, isSkipped } = resolve(Date.parse(`${day}T${clock}Z`), zone);
  if (!isSkipped) return new Date(instant).toISOString();
  throw new ToolError(
    "INVALID_FIELD",
    `There is no ${clock.slice(0, 5)} on ${dayInWords(day)}, because the clocks go forward then. Choose an earlier or a later time.`,
  );
}

/** The instant at which the zone's clocks show what UTC's show at `iso`. It takes a time that they skip too. */
export function sameClockIn(iso: string, zone: string): string {
  return new Date(resolve(Date.parse(iso), zone).instant).toISOString();
}

/** The first instant of a `YYYY-MM-DD` day, or of one `daysLater`. It need not be at midnight, which some clocks skip. */
export function startOfDay(day: string, zone: string, daysLater = 0): string {
  return new Date(resolve(Date.parse(day) + daysLater * DAY_MS, zone).instant).toISOString();
}
