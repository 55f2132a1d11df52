import { html as template } from "hono/html";
import type { HtmlEscapedString } from "hono/utils/html";

export type Html = HtmlEscapedString;

/** What may stand in a template. Text is escaped; false, null and undefined show nothing. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

/** Markup in which every value is escaped. Put quotes around attributes. Nothing here can insert raw text. */
export function html(strings: TemplateStringsArray, ...values: Content[]): Html {
  return template(strings, ...values) as Html;
}
