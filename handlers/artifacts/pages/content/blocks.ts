import { type Content, type Html, html } from "svc/console";
import type {
  DocumentBlock,
  DocumentCell,
  DocumentInlines,
  DocumentListItem,
} from "../../../../generated/types.ts";
import { cellInlines } from "../../content/text.ts";

const MARKS: Record<string, (content: Content) => Html> = {
  code: (content) => html`<code>${content}</code>`,
  bold: (content) => html`<strong>${content}</strong>`,
  italic: (content) => html`<em>${content}</em>`,
  underline: (content) => html`<u>${content}</u>`,
  strike: (content) => html`<s>${content}</s>`,
};

function inlines(all: DocumentInlines): Content {
  return all.map(({ text, marks = {} }) => {
    const marked = Object.entries(MARKS).reduce<Content>(
      (inner, [name, wrap]) => (marks[name] === true ? wrap(inner) : inner),
      text,
    );
    const { link } = marks;
    return typeof link === "string" && /^(?:https?:\/\/|mailto:)/i.test(link)
      ? html`<a href="${link}" title="${link}" rel="noreferrer">${marked}</a>`
      : marked;
  });
}

function list(items: DocumentListItem[], isOrdered: boolean | undefined): Content {
  if (items.length === 0) return undefined;
  const lines = items.map(
    (item) => html`<li>${inlines(item.inlines)}${list(item.children ?? [], isOrdered)}</li>`,
  );
  return isOrdered ? html`<ol>${lines}</ol>` : html`<ul>${lines}</ul>`;
}

function table(columns: DocumentCell[], rows: DocumentCell[][]): Html {
  const head = columns.map((cell) => html`<th scope="col">${inlines(cellInlines(cell))}</th>`);
  const body = rows.map(
    (row) =>
      html`<tr>${row.map((cell) => html`<td${typeof cell === "number" && html` class="number"`}>${inlines(cellInlines(cell))}</td>`)}</tr>`,
  );
  return html`<div class="table grid"><table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
}

export const prose = (blocks: DocumentBlock[]) =>
  html`<article class="prose" dir="auto">${blocks.map(block)}</article>`;

function block(shown: DocumentBlock): Content {
  switch (shown.type) {
    case "heading": {
      // The page's own title is the first level.
      const level = Math.min(shown.level + 1, 6);
      return html`<h${level}>${inlines(shown.inlines)}</h${level}>`;
    }
    case "paragraph":
      return html`<p>${inlines(shown.inlines)}</p>`;
    case "quote":
      return html`<blockquote>${inlines(shown.inlines)}</blockquote>`;
    case "list":
      return list(shown.items, shown.ordered);
    case "table":
      return table(shown.columns, shown.rows);
    case "code":
      return html`<pre class="code" title="${shown.language}"><code>${shown.text}</code></pre>`;
    case "divider":
      return html`<hr>`;
    case "page_break":
      return html`<hr class="page-break" aria-label="Page break">`;
  }
}
