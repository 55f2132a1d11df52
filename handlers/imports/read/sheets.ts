import { listOf, quoted } from "svc/internal/text";
import { cellText, type Sheet, type SheetCell, Workbook } from "../../formats/index.ts";
import { type Cell, type Line, type Source, undecided } from "./source.ts";

const LINES_AT_ONCE = 100;
/** As in `[$€-407]`, `"CHF"` or `£0.00`. A bare `$` may stand for whatever the computer's currency is. */
const CURRENCY_IN_FORMAT = /\[\$([^\]-]+)|" ?([A-Z]{3}) ?"|(?!\$)(\p{Sc})/u;

/** The sheet that was asked for, or else every one that is not hidden. */
export function sheetSources(bytes: Uint8Array, wanted: string | undefined): Source[] {
  const { sheets } = new Workbook(bytes);
  const chosen = sheets.filter(({ name, isHidden }) =>
    wanted === undefined ? !isHidden : name.toLowerCase() === wanted.toLowerCase(),
  );
  if (chosen.length === 0) {
    const names = sheets.map(({ name }) => quoted(name));
    throw undecided(`Name one of the workbook's sheets with --sheet: ${listOf(names, "or")}.`);
  }
  const all = sheets.map(({ name }) => name);
  return chosen.map((sheet) => ({
    format: "xlsx",
    sheet: sheet.name,
    sheets: all,
    lines: () => linesOf(sheet),
  }));
}

function* linesOf(sheet: Sheet): Iterable<Line[]> {
  let lines: Line[] = [];
  for (const row of sheet.rows()) {
    const cells = new Array<Cell>(Math.max(...row.cells.map(({ column }) => column))).fill("");
    for (const cell of row.cells) cells[cell.column - 1] = cellOf(cell);
    if (lines.push({ number: row.number, cells }) < LINES_AT_ONCE) continue;
    yield lines;
    lines = [];
  }
  yield lines;
}

function cellOf(cell: SheetCell): Cell {
  if (cell.isUncalculated)
    return {
      fault: `The formula in ${cell.reference} has no stored result. Open the workbook in Excel or LibreOffice, recalculate it and save it.`,
    };
  if (cell.kind !== "number") return cell.value;
  // A spreadsheet shows 15 digits, but other programs store longer ids and amounts, and mean every digit.
  const digits = /^-?\d{15}/.test(cell.value) ? cell.value : cellText(cell);
  // A format such as 00000 is how a sheet keeps leading zeros.
  const isPadded = /^0+$/.test(cell.format) && /^\d+$/.test(digits);
  const shown = isPadded ? digits.padStart(cell.format.length, "0") : digits;
  const unit = CURRENCY_IN_FORMAT.exec(cell.format)?.slice(1).find(Boolean);
  return {
    digits,
    shown,
    unit,
    isPercent: cell.format.endsWith("%"),
    isDuration: /\[h+\]/i.test(cell.format),
  };
}
