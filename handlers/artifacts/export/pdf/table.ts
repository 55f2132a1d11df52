import type { DocumentCell } from "../../../../generated/types.ts";
import { extentOf, LEADING, type Line, linesOf } from "../../../typesetting/index.ts";
import { cellInlines } from "../../content/text.ts";
import { bandsOf } from "../column-widths.ts";
import { INK } from "../look.ts";
import type { Losses } from "../losses.ts";
import { spansOf } from "../spans.ts";
import { type Flow, MARGIN, TEXT_HEIGHT, TEXT_WIDTH } from "./flow.ts";

const SIZE = 8.5;
const LINE_HEIGHT = SIZE * LEADING;
const PADDING = 4;
/** A longer word is broken rather than given a wider column. */
const LONGEST_WHOLE_WORD = 90;
/** A taller row may be split between pages, and a taller heading is not repeated. */
const TALLEST_WHOLE_ROW = TEXT_HEIGHT / 4;

type Row = { lines: Line[]; width: number; isNumber: boolean }[];

const lineCount = (row: Row) => Math.max(...row.map(({ lines }) => lines.length));
const heightOf = (lines: number) => lines * LINE_HEIGHT + 2 * PADDING;

/** The first row is the headings, which are repeated on each page. */
export function drawTable(flow: Flow, rows: DocumentCell[][], losses: Losses): void {
  const spansAt = (row: number, column: number) =>
    spansOf(cellInlines(rows[row]?.[column] ?? ""), losses, { bold: row === 0 });
  const needs = (rows[0] ?? []).map((_, column) => {
    let [least, most] = [2 * SIZE, 0];
    for (const row of rows.keys()) {
      const { word, line } = extentOf(flow.shaper, spansAt(row, column), SIZE);
      [least, most] = [Math.max(least, Math.min(word, LONGEST_WHOLE_WORD)), Math.max(most, line)];
    }
    return { least: least + 2 * PADDING, most: most + 2 * PADDING };
  });

  for (const band of bandsOf(needs, TEXT_WIDTH)) {
    const rowAt = (row: number): Row =>
      band.map(({ column, width }) => ({
        width,
        lines: linesOf(flow.shaper, spansAt(row, column), SIZE, width - 2 * PADDING),
        isNumber: typeof rows[row]?.[column] === "number",
      }));
    const header = rowAt(0);
    const headerHeight = heightOf(lineCount(header));
    const repeatHeader = () => {
      if (headerHeight <= TALLEST_WHOLE_ROW) drawSlice(flow, header, 0, lineCount(header), INK.shade);
    };
    const firstHeight = rows.length > 1 ? heightOf(lineCount(rowAt(1))) : 0;
    flow.need(Math.min(headerHeight + firstHeight, 2 * TALLEST_WHOLE_ROW));
    drawRow(flow, header, () => {}, INK.shade);
    for (let row = 1; row < rows.length; row++) drawRow(flow, rowAt(row), repeatHeader);
    flow.gap(2 * PADDING);
  }
}

function drawRow(flow: Flow, row: Row, onNewPage: () => void, shade?: string): void {
  const total = lineCount(row);
  for (let done = 0; done < total; ) {
    if (flow.room < heightOf(heightOf(total) <= TALLEST_WHOLE_ROW ? total : 1)) {
      flow.turnPage();
      onNewPage();
    }
    const fitting = Math.max(Math.floor((flow.room - 2 * PADDING) / LINE_HEIGHT), 1);
    const count = Math.min(total - done, fitting);
    drawSlice(flow, row, done, count, shade);
    done += count;
  }
}

function drawSlice(flow: Flow, row: Row, first: number, count: number, shade?: string): void {
  const { canvas, y } = flow;
  const height = heightOf(count);
  if (shade) canvas.fill(MARGIN, y, TEXT_WIDTH, height, shade);
  let x = MARGIN;
  for (const { lines, width, isNumber } of row) {
    canvas.document.rect(x, y, width, height).lineWidth(0.5).stroke(`#${INK.rule}`);
    for (const [index, line] of lines.slice(first, first + count).entries())
      canvas.write(line, {
        x: x + PADDING,
        y: y + PADDING + index * LINE_HEIGHT,
        width: width - 2 * PADDING,
        align: isNumber ? "right" : undefined,
      });
    x += width;
  }
  flow.y += height;
}
