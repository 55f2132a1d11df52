import type { DocumentInlines } from "../../../generated/types.ts";
import type { Span, Style } from "../../typesetting/index.ts";
import type { Losses } from "./losses.ts";

const SWITCHES = ["bold", "italic", "underline", "strike", "code"] as const;
const LINK_PROTOCOLS = ["http:", "https:", "mailto:"];

/** Printable text with the marks that exports show. None is empty, and neighbours differ in style. */
export function spansOf(
  inlines: DocumentInlines,
  losses: Pick<Losses, "printable">,
  base: Style = {},
): Span[] {
  const spans: Span[] = [];
  for (const { text, marks = {} } of inlines) {
    if (text === "") continue;
    const style = { ...base, link: safeLink(marks.link) };
    for (const name of SWITCHES) if (marks[name] === true) style[name] = true;
    const last = spans.at(-1);
    if (last && last.style.link === style.link && SWITCHES.every((name) => last.style[name] === style[name]))
      last.text += text;
    else spans.push({ text, style });
  }
  return spans.map(({ text, style }) => ({ text: losses.printable(text), style }));
}

/** In ASCII, and with nothing that could end it early in any format. */
function safeLink(mark: unknown): string | undefined {
  if (typeof mark !== "string" || !URL.canParse(mark)) return undefined;
  const { protocol, href } = new URL(mark);
  return LINK_PROTOCOLS.includes(protocol) ? href.replace(/[ "<>\\|`{}]/g, encodeURIComponent) : undefined;
}
