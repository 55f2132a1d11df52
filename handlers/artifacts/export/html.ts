import { html, raw } from "hono/html";
import type {
  DocumentBlock,
  DocumentCell,
  DocumentInlines,
  DocumentListItem,
} from "../../../generated/types.ts";
import type { Span } from "../../typesetting/index.ts";
import { cellInlines } from "../content/text.ts";
import { INK } from "./look.ts";
import type { Losses } from "./losses.ts";
import { titledBlocks, type Writer } from "./source.ts";
import { spansOf } from "./spans.ts";

type Html = ReturnType<typeof html>;

/** The HTML element for each mark, innermost first. */
export const MARK_TAGS = [
  ["code", "code"],
  ["underline", "u"],
  ["strike", "s"],
  ["italic", "em"],
  ["bold", "strong"],
] as const;

const STYLE = `
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui, sans-serif; color: #${INK.text} }
h1, h2, h3, h4, h5, h6, p, blockquote, li, th, td, pre { white-space: pre-wrap; overflow-wrap: anywhere }
a { color: #${INK.link} }
blockquote { margin: 1rem 0; padding-inline: 1rem; border-inline-start: 3px solid #${INK.rule}; color: #${INK.muted} }
pre { padding: 0.75rem; background: #${INK.shade} }
hr { border: 0; border-top: 1px solid #${INK.rule} }
table { width: 100%; margin: 1rem 0; border-collapse: collapse }
th, td { min-width: 4em; padding: 0.3rem 0.5rem; border: 1px solid #${INK.rule}; text-align: start; vertical-align: top }
th { background: #${INK.shade} }
.number { text-align: right }
.page-break { break-after: page }
`;

export const write: Writer = (source) =>
  String(html`<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${source.title}</title>
<style>${raw(STYLE)}</style>
</head>
<body>
${titledBlocks(source).map((block) => html`${blockHtml(block, source.losses)}\n`)}</body>
</html>
`);

function spanHtml({ text, style }: Span): Html {
  let marked = html`${text}`;
  for (const [mark, tag] of MARK_TAGS) if (style[mark]) marked = html`<${tag}>${marked}</${tag}>`;
  return style.link ? html`<a href="${style.link}" rel="noreferrer">${marked}</a>` : marked;
}

function blockHtml(block: DocumentBlock, losses: Losses): Html {
  const text = (inlines: DocumentInlines) => spansOf(inlines, losses).map(spanHtml);
  const list = (tag: string, items: DocumentListItem[] = []): Html =>
    items.length === 0
      ? html``
      : html`<${tag} dir="auto">${items.map(({ inlines, children }) => html`<li>${text(inlines)}${list(tag, children)}</li>`)}</${tag}>`;
  const cell = (tag: string, value: DocumentCell = "") =>
    html`<${tag} ${raw(typeof value === "number" ? 'class="number"' : 'dir="auto"')}>${text(cellInlines(value))}</${tag}>`;

  switch (block.type) {
    case "heading":
      return html`<h${block.level} dir="auto">${text(block.inlines)}</h${block.level}>`;
    case "paragraph":
      return html`<p dir="auto">${text(block.inlines)}</p>`;
    case "quote":
      return html`<blockquote dir="auto">${text(block.inlines)}</blockquote>`;
    case "list":
      return list(block.ordered ? "ol" : "ul", block.items);
    case "table": {
      const row = (tag: string, cells: DocumentCell[]) =>
        html`<tr>${block.columns.map((_, column) => cell(tag, cells[column]))}</tr>\n`;
      return html`<table><thead>${row("th", block.columns)}</thead><tbody>${block.rows.map((cells) => row("td", cells))}</tbody></table>`;
    }
    case "code":
      return html`<pre><code>${losses.printable(block.text)}</code></pre>`;
    case "divider":
      return html`<hr>`;
    case "page_break":
      return html`<div class="page-break"></div>`;
  }
}
