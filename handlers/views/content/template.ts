import { type Content, html } from "svc/console";
import { isDate } from "svc/internal";
import type { Snapshot } from "../scopes/index.ts";
import type { Cell, Section } from "../scopes/report.ts";
import type { Draft } from "../versions.ts";
import { viewDocument } from "./document.ts";

export function fromTemplate(snapshot: Snapshot): Draft {
  const { heading } = snapshot.scope;
  const { figures, sections } = snapshot.report;
  const tiles = Object.entries(figures).map(([name, value]) => html`<div><dt>${name}<dd>${value}</div>`);
  const body = html`<h1>${heading}</h1><dl>${tiles}</dl>${sections.map(section)}<footer>Built from the ${snapshot.scope.name} template. No model was used.</footer>`;
  return { snapshot, html: viewDocument(heading, String(body)), model: null };
}

/** End tags that HTML does not need are left out, which lets more rows fit one answer. */
function section({ title, columns, rows, total = 0 }: Section): Content {
  if (rows.length === 0) return html`<h2>${title}</h2><small>None.</small>`;
  const align = columns.map((name) => name.endsWith("#") && html` class=n`);
  const head = columns.map((name, index) => html`<th${align[index]}>${name.replace(/#$/, "")}`);
  const body = rows.map(
    (row) => html`<tr>${row.map((cell, index) => html`<td${align[index]}>${shown(cell)}`)}`,
  );
  return html`<h2>${title}</h2><section><table><tr>${head}${body}</table></section>${total > rows.length && html`<p><small>The first ${rows.length} of ${total}.</small></p>`}`;
}

function shown(cell: Cell): Content {
  if (typeof cell === "string" && isDate(cell)) return html`<time>${cell}</time>`;
  if (cell === null || typeof cell !== "object") return cell;
  if ("note" in cell) return html`${cell.text}<small>${cell.note}</small>`;
  if ("state" in cell) return html`<mark${cell.tone && html` class=${cell.tone}`}>${cell.state}</mark>`;
  const percent = Math.min(Math.max(Math.round(cell.percent), 0), 100);
  return html`<progress max=100 value=${percent}></progress>${percent}%`;
}
