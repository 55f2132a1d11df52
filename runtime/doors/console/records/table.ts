import { type Content, html } from "../html.ts";
import { type Column, table } from "../ui/display.ts";
import { urlFrom } from "./back.ts";
import { cellText, inPlainText, shown } from "./cells.ts";
import { type Directory, titleOf } from "./directory.ts";
import type { Field } from "./field.ts";
import type { Kind, Row } from "./kind.ts";

interface Tabling {
  columns: Field[];
  ifEmpty?: Content;
  heading?(field: Field): Pick<Column<Row>, "heading" | "sorted"> | undefined;
  buttons?(record: Row): Content[];
}

/** The first cell of each row leads to its record, and that page leads back to this one. */
export async function recordTable(
  directory: Directory,
  kind: Kind,
  rows: Row[],
  tabling: Tabling,
): Promise<Content> {
  const { page } = directory;
  const cells = new Map<Row, Content[]>();
  for (const row of rows) {
    const own: Content[] = [];
    for (const field of tabling.columns) {
      if (own.length > 0) own.push(await shown(directory, kind, field, row));
      else {
        const text = cellText((await inPlainText(directory, field, row)).trim() || titleOf(page, kind, row));
        own.push(
          html`<a class="record-link" href="${urlFrom(page, page, `${kind.path}/${row.id}`)}">${text}</a>`,
        );
      }
    }
    cells.set(row, own);
  }
  const columns = tabling.columns.map(
    (field, at): Column<Row> => ({
      label: field.label,
      isNumber: at > 0 && ["money", "integer", "number"].includes(field.type),
      cell: (row) => cells.get(row)?.[at],
      ...tabling.heading?.(field),
    }),
  );
  const { buttons } = tabling;
  if (buttons && rows.some((row) => buttons(row).length > 0))
    columns.push({ label: "", cell: (row) => html`<div class="row actions">${buttons(row)}</div>` });
  return html`<div class="records">${table(rows, columns, tabling.ifEmpty)}</div>`;
}
