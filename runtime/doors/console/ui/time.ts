// `time` and `day` are not told the workspace, so they write UTC, and `inTimeZone` rewrites that in the finished page.
import { isDate, isDateTime } from "../../../contract/formats.ts";
import { dayInWords, localDay, timeInWords } from "../../../text/time-zone.ts";
import { type Content, html } from "../html.ts";

/** Only a template can make this, since `html` escapes every value. */
const INSTANT = /<time class="(time|day)" datetime="([\w:.+-]+)">[^<]*<\/time>/g;

/** An instant, such as `2 Jan 2027, 14:05`. */
export function time(iso: string | null | undefined): Content {
  if (!iso || !isDateTime(iso)) return day(iso);
  return html`<time class="time" datetime="${iso}">${timeInWords(iso, "UTC")} UTC</time>`;
}

/** A `YYYY-MM-DD` day, or the day on which an instant falls, such as `2 Jan 2027`. */
export function day(date: string | null | undefined): Content {
  if (date && isDateTime(date))
    return html`<time class="day" datetime="${date}">${dayInWords(localDay(date, "UTC"))}</time>`;
  return date && html`<time datetime="${date}">${isDate(date) ? dayInWords(date) : date}</time>`;
}

export function inTimeZone(document: string, zone: string): string {
  return document.replace(INSTANT, (_, kind: string, iso: string) => {
    const moment = timeInWords(iso, zone);
    const text = kind === "day" ? dayInWords(localDay(iso, zone)) : moment;
    return String(html`<time datetime="${iso}" title="${moment} (${zone})">${text}</time>`);
  });
}
