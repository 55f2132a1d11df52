import { isDate, isDateTime, sameClockIn } from "svc/internal/text";
import { dateOfSerial } from "../../formats/index.ts";
import { folded } from "./words.ts";

export type DateOrder = "day" | "month";

const ISO_DAY = /^\d{4}-\d\d-\d\d$/;
const TIME =
  /(?:T|,? (?:at )?)(\d{1,2}):(\d\d)(?::(\d\d)(\.\d{1,9})?)? ?([ap]m)? ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?$/i;
const YEAR_FIRST = /^(\d{4})[-/.年] ?(\d{1,2})[-/.月] ?(\d{1,2})[.日]?$|^((?:19|20)\d\d)(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)$/;
const DAY_AND_NAME = /^(\d{1,2})(?:st|nd|rd|th|er)?[-. /]+(?:de )?(\p{L}+)[-., /]+(?:de )?(\d{4}|\d\d)$/u;
const NAME_AND_DAY = /^(\p{L}+)[-. /]+(\d{1,2})(?:st|nd|rd|th)?[-, /]+(\d{4}|\d\d)$/u;
/** A spreadsheet's count of days, from 1954 to 2119. */
const SERIAL = /^[2-7]\d{4}(?:\.\d+)?$/;
/** Seconds since 1970, from 2001 to 2096. */
const UNIX_TIME = /^[1-3]\d{9}$/;
const LANGUAGES = ["en", "en-GB", "de", "fr", "es", "it", "nl", "pt"];
const LONGEST = 60;

let months: Map<string, number> | undefined;

function monthNamed(name: string): number | undefined {
  months ??= new Map(
    LANGUAGES.flatMap((language) =>
      (["long", "short"] as const).flatMap((month) => {
        const { format } = new Intl.DateTimeFormat(language, { month, timeZone: "UTC" });
        return Array.from({ length: 12 }, (_, at) => [folded(format(Date.UTC(2001, at))), at + 1] as const);
      }),
    ),
  );
  return months.get(folded(name));
}

function dayFrom(year = "", month: string | number = "", day = ""): string | undefined {
  const century = year.length > 2 ? "" : Number(year) < 70 ? "20" : "19";
  const date = `${century}${year}-${String(month).padStart(2, "0")}-${day.padStart(2, "0")}`;
  return isDate(date) ? date : undefined;
}

function momentCounted(text: string): string | undefined {
  if (UNIX_TIME.test(text)) return new Date(Number(text) * 1000).toISOString();
  return SERIAL.test(text) ? dateOfSerial(Number(text), 1900) : undefined;
}

/** The date that a text is when read day first, and when read month first. Most spellings give the same for both. */
export interface Readings extends Partial<Record<DateOrder, string>> {
  /** Written with points, as only those do who put the day first. */
  isDotted?: boolean;
}

export function readingsOf(written: string): Readings {
  const plain = (date: string | undefined) => ({ day: date, month: date });
  if (ISO_DAY.test(written)) return plain(isDate(written) ? written : undefined);
  if (written.length > LONGEST) return {};
  const text = written
    .normalize("NFKC")
    .replace(TIME, "")
    .replace(/^\p{L}+, /u, "");
  const yearLast = YEAR_LAST.exec(text);
  if (yearLast) {
    const [, first, mark, second, year] = yearLast;
    return { day: dayFrom(year, second, first), month: dayFrom(year, first, second), isDotted: mark === "." };
  }
  const counted = momentCounted(text);
  if (counted) return plain(counted.slice(0, 10));
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return plain(dayFrom(...yearFirst.slice(1).filter(Boolean)));
  const [, day, name, year] = DAY_AND_NAME.exec(text) ?? [];
  if (name) return plain(dayFrom(year, monthNamed(name), day));
  const named = NAME_AND_DAY.exec(text);
  return plain(named ? dayFrom(named[3], monthNamed(named[1] as string), named[2]) : undefined);
}

/** The moment on `date` that the text's time of day names. Without an offset it is in `timeZone`. */
export function momentOf(written: string, date: string, timeZone: string): string | undefined {
  const text = momentCounted(written) ?? written.normalize("NFKC");
  const [, hour = "0", minute = "00", second = "00", fraction = "", half, zone = ""] = TIME.exec(text) ?? [];
  if (half && Number(hour) > 12) return undefined;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  const offset = /\d/.test(zone) ? `${zone.slice(0, 3)}:${zone.slice(3).replace(":", "") || "00"}` : "Z";
  const moment = `${date}T${String(hours).padStart(2, "0")}:${minute}:${second}${fraction}${offset}`;
  return isDateTime(moment) ? sameClockIn(moment, zone ? "UTC" : timeZone) : undefined;
}
