import { type Content, type Html, html } from "../html.ts";
import type { PageRequest } from "../page.ts";

export type Tone = "neutral" | "good" | "warn" | "bad" | "info";

/** A state, such as `outcome_unknown`, as a small coloured label. */
export function badge(text: string, tone: Tone = "neutral"): Html {
  return html`<span class="badge ${tone}">${text.replaceAll("_", " ")}</span>`;
}

/** A link that looks like a button. */
export function linkButton(label: Content, href: string, style?: "primary" | "small"): Html {
  return html`<a class="button ${style}" href="${href}">${label}</a>`;
}

/** A value with a quieter line under it. */
export function twoLines(first: Content, second: Content): Html {
  return html`${first}${second && html`<span class="hint">${second}</span>`}`;
}

export function notice(tone: Tone, message: Content): Html {
  return html`<div class="notice ${tone}" role="${tone === "bad" ? "alert" : "status"}">${message}</div>`;
}

export function panel(title: string | undefined, body: Content): Html {
  return html`<section class="panel">${title !== undefined && html`<h2>${title}</h2>`}${body}</section>`;
}

export function empty(message: Content): Html {
  return html`<p class="empty">${message}</p>`;
}

/** Labelled values. Those that are null or undefined are left out. */
export function facts(values: Record<string, Content>): Html {
  const given = Object.entries(values).filter(
    ([, value]) => value !== undefined && value !== null && value !== false,
  );
  return html`<dl class="facts">${given.map(([label, value]) => html`<dt>${label}</dt><dd>${value}</dd>`)}</dl>`;
}

export interface Column<Row> {
  label: string;
  cell(row: Row): Content;
  /** Aligned to the right. */
  isNumber?: boolean;
  /** Stands in the table's head in place of the label, such as a link that sorts by it. */
  heading?: Content;
  sorted?: "ascending" | "descending";
}

/** On a narrow screen each row becomes a block of labelled lines. */
export function table<Row>(rows: readonly Row[], columns: Column<Row>[], ifEmpty: Content): Html {
  if (rows.length === 0) return empty(ifEmpty);
  const align = ({ isNumber }: Column<Row>) => isNumber && html` class="number"`;
  return html`<div class="table"><table>
<thead><tr>${columns.map((column) => html`<th scope="col"${align(column)}${column.sorted && html` aria-sort="${column.sorted}"`}>${column.heading ?? column.label}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${columns.map((column) => html`<td data-label="${column.label}"${align(column)}>${column.cell(row)}</td>`)}</tr>`)}</tbody>
</table></div>`;
}

/** Links to the first page and the next, which keep the filters. */
export function pager(page: Pick<PageRequest, "url" | "path" | "query">, nextCursor: string | null): Content {
  const to = (cursor: string | undefined) => page.url(page.path, { ...page.query, cursor });
  if (page.query.cursor === undefined && nextCursor === null) return undefined;
  return html`<nav class="row pager" aria-label="Pages">
${page.query.cursor !== undefined && html`<a class="button" href="${to(undefined)}">First page</a>`}
${nextCursor !== null && html`<a class="button" href="${to(nextCursor)}" rel="next">Next page</a>`}</nav>`;
}

/** Links between views of one page. */
export function tabs(links: { label: string; href: string; isCurrent: boolean }[]): Html {
  return html`<nav class="tabs" aria-label="Views">${links.map(({ label, href, isCurrent }) => html`<a href="${href}"${isCurrent && html` aria-current="page"`}>${label}</a>`)}</nav>`;
}

/** Text exactly as it is, line breaks and all. */
export function textBlock(text: string): Html {
  // A parser drops the first line break in a <pre>, so one is given for it to drop.
  return html`<pre class="text">\n${text}</pre>`;
}

export function jsonBlock(value: unknown): Html {
  return html`<pre class="code">${JSON.stringify(value, null, 2)}</pre>`;
}

/** A value that is shown once. One click selects all of it. */
export function secret(value: string): Html {
  return html`<code class="secret" tabindex="0">${value}</code>`;
}
