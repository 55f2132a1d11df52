import { unescapedCellText } from "../../../formats/index.ts";
import type { Rewritten } from "../editor.ts";
import type { Matcher } from "../matcher.ts";
import { BARRIER, changedTokens, joined, type Token, withNewText } from "../runs.ts";
import { escapedCellText } from "./strings.ts";

export const PAGE_HEADERS = ["odd", "even", "first"].flatMap((page) => [
  `x:${page}Header`,
  `x:${page}Footer`,
]);

/** A font, a size, a colour or a style. Like a run's formatting, it may stand in the middle of a word. */
const FORMAT = /^&(?:"[^"]*"|\d+|K[\dA-Fa-f+-]{6}|[BIUESXYOH])$/;
const TOKEN = /&(?:"[^"]*"|\d+|K[\dA-Fa-f+-]{6}|.?)|[^&]+/gs;

/** Any other code starts a section, or stands for something such as the page's number. */
function tokensOf(header: string): Token[] {
  return (unescapedCellText(header).match(TOKEN) ?? []).map((written) => {
    if (written === "&&") return { written, text: "&" };
    if (!written.startsWith("&")) return { written, text: written };
    return { written, text: FORMAT.test(written) ? "" : BARRIER };
  });
}

export const pageHeaderText = (header: string) => joined(tokensOf(header));

export function rewrittenPageHeader(matcher: Matcher, header: string): Rewritten | undefined {
  const tokens = tokensOf(header);
  const changes = matcher.changesElsewhere(joined(tokens));
  if (changes.length === 0) return undefined;
  const written = changedTokens(
    tokens,
    withNewText(changes, ({ text }) => text.replaceAll("&", "&&")),
  ).filter(Boolean);
  // A digit right after a font's size would be read as more of the size.
  const spaced = written.map((token, index) =>
    /^\d/.test(token) && /^&\d+$/.test(written[index - 1] ?? "") ? ` ${token}` : token,
  );
  return { text: escapedCellText(spaced.join("")), changes };
}
