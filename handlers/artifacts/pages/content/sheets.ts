import { type Content, empty, html, tabs } from "svc/console";
import type { Visit } from "../../../../generated/handlers.ts";
import type { WorkbookCell, WorkbookSheet } from "../../../../generated/types.ts";
import { cellReference } from "../../../formats/index.ts";
import { stretchOf } from "./paging.ts";

const ROWS_A_PAGE = 200;
const COLUMNS_A_PAGE = 26;

const lettersOf = (index: number) => cellReference(1, index + 1).slice(0, -1);

function cell(value: WorkbookCell | undefined): Content {
  if (typeof value === "number") return html`<td class="number">${String(value)}</td>`;
  return html`<td>${typeof value === "boolean" ? String(value).toUpperCase() : value}</td>`;
}

export const sheetOnScreen = (page: Visit, sheets: WorkbookSheet[]) =>
  sheets.find(({ id }) => id === page.query.sheet) ?? sheets[0];

export function workbook(page: Visit, sheets: WorkbookSheet[]): Content {
  const sheet = sheetOnScreen(page, sheets);
  const links = sheets.map(({ id, name }) => ({
    label: name,
    href: page.url(page.path, { revision: page.query.revision, sheet: id }),
    isCurrent: id === sheet?.id,
  }));
  return [tabs(links), sheet?.rows.length ? grid(page, sheet) : empty("This sheet is empty.")];
}

function grid(page: Visit, { rows }: WorkbookSheet): Content {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const down = stretchOf(page, "row", rows.length, ROWS_A_PAGE);
  const across = stretchOf(page, "column", width, COLUMNS_A_PAGE);
  const columns = Array.from({ length: across.end - across.start }, (_, index) => across.start + index);
  const head = columns.map((column) => html`<th scope="col">${lettersOf(column)}</th>`);
  const body = rows
    .slice(down.start, down.end)
    .map(
      (row, index) =>
        html`<tr><th scope="row">${down.start + index + 1}</th>${columns.map((column) => cell(row[column]))}</tr>`,
    );
  return [
    across.links,
    html`<div class="table grid"><table><thead><tr><th></th>${head}</tr></thead><tbody>${body}</tbody></table></div>`,
    down.links,
  ];
}
