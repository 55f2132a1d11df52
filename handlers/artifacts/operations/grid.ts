import type { FieldPath } from "svc/internal";
import type { WorkbookCellEdit, WorkbookRow } from "../../../generated/types.ts";
import { cellReference, columnOf, LAST_COLUMN, LAST_ROW } from "../../formats/index.ts";
import { Growth, refusal } from "./operation.ts";

/** The least that padding adds to the JSON. */
const ROW_BYTES = "[],".length;
const CELL_BYTES = "null,".length;

export function setCells(before: WorkbookRow[], edits: WorkbookCellEdit[]): WorkbookRow[] {
  const rows = before.map((row) => [...row]);
  const growth = new Growth();
  for (const [index, { cell, value }] of edits.entries()) {
    const [row, column] = [Number(cell.replace(/\D+/, "")), columnOf(cell)];
    assertOnSheet(["cells", index, "cell"], row, column);
    const cells = rows[row - 1] ?? [];
    if (value === null && column > cells.length) continue;
    growth.add((row - rows.length) * ROW_BYTES);
    while (rows.length < row - 1) rows.push([]);
    // A later edit may put a single digit in place of a null.
    growth.add((column - 1 - cells.length) * "0,".length);
    while (cells.length < column - 1) cells.push(null);
    cells[column - 1] = value;
    rows[row - 1] = cells;
  }
  return rows;
}

export function insertRows(rows: WorkbookRow[], row: number, added: WorkbookRow[]): WorkbookRow[] {
  assertOnSheet(["rows"], Math.max(rows.length, row - 1) + added.length, 1);
  const gap = Array.from({ length: Math.max(row - 1 - rows.length, 0) }, () => []);
  return [...rows.slice(0, row - 1), ...gap, ...added, ...rows.slice(row - 1)];
}

export function insertColumns(rows: WorkbookRow[], letters: string, count: number): WorkbookRow[] {
  const at = indexOfColumn(letters);
  const growth = new Growth();
  return rows.map((row) => {
    if (row.length <= at) return row;
    assertOnSheet(["count"], 1, row.length + count);
    growth.add(count * CELL_BYTES);
    return row.slice(0, at).concat(Array(count).fill(null), row.slice(at));
  });
}

export function deleteColumns(rows: WorkbookRow[], letters: string, count: number): WorkbookRow[] {
  const at = indexOfColumn(letters);
  return rows.map((row) => row.toSpliced(at, count));
}

function indexOfColumn(letters: string): number {
  const column = columnOf(letters);
  assertOnSheet(["column"], 1, column);
  return column - 1;
}

function assertOnSheet(path: FieldPath, row: number, column: number): void {
  if (row > LAST_ROW || column > LAST_COLUMN)
    throw refusal(
      "INVALID_FIELD",
      path,
      `reaches past ${cellReference(LAST_ROW, LAST_COLUMN)}, where a sheet ends`,
    );
}
