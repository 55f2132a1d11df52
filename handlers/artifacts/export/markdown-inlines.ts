import type { Span } from "../../typesetting/index.ts";
import { MARK_TAGS } from "./html.ts";

const DELIMITERS: Partial<Record<string, string>> = { bold: "**", italic: "*", strike: "~~" };
/** An underscore inside a word, and an ampersand that starts no entity, mean nothing. */
const SYNTAX = /[\\`*[\]|~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|&(?=[#\w]|$)/gu;
const BLOCK_START = /^(?:[#+=-]|\d+[.)])(?!\d)/;

/** One line of Markdown that reads back as exactly these spans. */
export function inlineMarkdown(spans: Span[]): string {
  const line = spans.map((span, index) => spanMarkdown(span, spans[index - 1], spans[index + 1])).join("");
  // A reader trims a line's ends, and takes a tag that stands alone for a block of HTML.
  if (line === "<br>") return "&#10;";
  return line
    .replace(BLOCK_START, (start) => `${start.slice(0, -1)}\\${start.at(-1)}`)
    .replace(/^\s|\s$/g, (space) => `&#${space.charCodeAt(0)};`);
}

function escaped(text: string): string {
  return text
    .replace(SYNTAX, "\\$&")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll("\n", "<br>");
}

function spanMarkdown({ text, style }: Span, before?: Span, after?: Span): string {
  // Delimiters count only at the edges of words. Elsewhere a mark is written as a tag.
  const standsApart =
    !/^\s|\s$/.test(text) &&
    (!before || (isPlain(before) && /[^ ] $|. \($/.test(before.text))) &&
    (!after || (isPlain(after) && /^(?: [^ ]|[.,;:!?)])/.test(after.text)));
  const isBackticked = style.code && standsApart && !/[`|\n]/.test(text);
  const marks = MARK_TAGS.filter(([mark]) => style[mark] && !(isBackticked && mark === "code"));
  const isDelimited =
    standsApart && (marks.length === 1 || (style.bold && style.italic && marks.length === 2));

  let marked = isBackticked ? `\`${text}\`` : escaped(text);
  for (const [mark, tag] of marks) {
    const delimiter = isDelimited && DELIMITERS[mark];
    marked = delimiter ? delimiter + marked + delimiter : `<${tag}>${marked}</${tag}>`;
  }
  if (style.link) return `[${marked}](${style.link.replace(/[()]|&(?=#?\w+;)/g, "\\$&")})`;
  // Before a link, it would make an image.
  return after?.style.link ? marked.replace(/!$/, "\\!") : marked;
}

const isPlain = ({ style }: Span) => !Object.values(style).some(Boolean);
