import {
  type CellRange,
  columnOf,
  descendantsOf,
  LAST_COLUMN,
  LAST_ROW,
  type Sheet,
  type Workbook,
} from "../../../formats/index.ts";
import { columnsIn, FORMULA_TOKEN, type FormulaToken } from "./formula-syntax.ts";
import type { ComputedCell } from "./formulas.ts";
import type { Table } from "./tables.ts";

/** Functions that read cells which their arguments do not name. */
const INDIRECT_FUNCTIONS = new Set(["indirect", "offset", "getpivotdata", "_xlfn.anchorarray"]);

/** Functions that stretch their last range to the size of their first. */
const STRETCHING_FUNCTIONS = new Set(["sumif", "averageif"]);

/** How many names are followed from one formula. */
const MOST_NAMES = 200;

type Test = (sheet: Sheet, range: CellRange) => boolean;

/** Finds the cells that formulas read. */
export class Precedents {
  readonly #sheets: Map<string, Sheet>;
  readonly #tables: Map<string, Table>;
  /** A name may be defined once for the workbook, and once for each sheet. */
  readonly #names = new Map<string, string[]>();
  readonly #edited: ReadonlySet<string>;

  /** `edited` has the old text of each formula whose strings were replaced. */
  constructor({ sheets, root }: Workbook, tables: Table[], edited: ReadonlySet<string>) {
    this.#edited = edited;
    this.#sheets = new Map(sheets.map((sheet) => [sheet.name.toLowerCase(), sheet]));
    this.#tables = new Map(tables.map((table) => [table.name.toLowerCase(), table]));
    for (const { attributes, text } of descendantsOf(root, "x:definedName")) {
      const name = attributes.name?.toLowerCase() ?? "";
      this.#names.set(name, [...(this.#names.get(name) ?? []), text]);
    }
  }

  /** Whether the cell reads a range that passes the test, or an edited formula. True also when that cannot be told. */
  some(cell: ComputedCell, test: Test): boolean {
    const { row, column, formula, isShifted } = cell;
    if (formula.text === undefined) return true;
    const shift = isShifted
      ? { rows: row - formula.row, columns: column - formula.column }
      : { rows: 0, columns: 0 };
    return this.#reads(formula.text, cell, shift, test, new Set());
  }

  #reads(text: string, cell: ComputedCell, shift: Shift | undefined, test: Test, seen: Set<string>): boolean {
    if (this.#edited.has(text)) return true;
    /** After a function that stretches: the size of its first range, once that is known. */
    let stretch: { size?: CellRange } | undefined;
    for (const { groups, index, 0: written } of text.matchAll(FORMULA_TOKEN)) {
      const token: FormulaToken = groups ?? {};
      const name = token.name?.toLowerCase();
      if (token.span || token.ownColumns || (token.call && INDIRECT_FUNCTIONS.has(name ?? ""))) return true;
      if (token.call && STRETCHING_FUNCTIONS.has(name ?? "")) stretch = {};
      // Workbook 0 is this one.
      if (token.sheet?.includes("[") && !token.sheet.includes("[0]")) continue;
      if (token.area) {
        const sheet = token.sheet ? this.#sheets.get(unquoted(token.sheet).toLowerCase()) : cell.sheet;
        const range = rangeOf(token.area, shift);
        const size = text[index + written.length] === ")" ? stretch?.size : undefined;
        if (!sheet || test(sheet, size ? stretched(range, size) : range)) return true;
        if (stretch) stretch.size ??= range;
      } else if (name && this.#tables.has(name)) {
        const table = this.#tables.get(name) as Table;
        const range = rangeInTable(table, token.columns ?? "", cell);
        if (test(table.sheet, range)) return true;
        if (stretch) stretch.size ??= range;
      } else if (name && !seen.has(name)) {
        if (seen.add(name).size > MOST_NAMES) return true;
        if (this.#names.get(name)?.some((each) => this.#reads(each, cell, undefined, test, seen)))
          return true;
      }
    }
    return false;
  }
}

function stretched(range: CellRange, { top, left, bottom, right }: CellRange): CellRange {
  return {
    ...range,
    bottom: Math.max(range.bottom, range.top + bottom - top),
    right: Math.max(range.right, range.left + right - left),
  };
}

function rangeInTable({ range, columns }: Table, brackets: string, cell: ComputedCell): CellRange {
  const { names, isOwnRow } = columnsIn(brackets);
  const indexes = names.map((wanted) => columns.findIndex(({ name }) => name.toLowerCase() === wanted));
  const areKnown = indexes.length > 0 && !indexes.includes(-1);
  return {
    ...range,
    ...(areKnown && { left: range.left + Math.min(...indexes), right: range.left + Math.max(...indexes) }),
    // An array formula's own row is that of its first cell.
    ...(isOwnRow && { top: cell.isShifted ? cell.row : cell.formula.row, bottom: cell.row }),
  };
}

interface Shift {
  rows: number;
  columns: number;
}

function unquoted(sheet: string): string {
  return sheet.startsWith("'") ? sheet.slice(1, -1).replaceAll("''", "'") : sheet;
}

/** Without a `shift`, as in a defined name, a relative reference may be anywhere along its axis. */
function rangeOf(area: string, shift: Shift | undefined): CellRange {
  const rows: number[] = [];
  const columns: number[] = [];
  for (const [, fixed, letters, digits] of area.matchAll(/(\$?)(?:([a-z]+)|(\d+))/gi)) {
    const [axis, last, by] = letters ? [columns, LAST_COLUMN, shift?.columns] : [rows, LAST_ROW, shift?.rows];
    const position = letters ? columnOf(letters) : Number(digits);
    if (fixed) axis.push(position);
    else if (by === undefined) axis.push(1, last);
    else axis.push(position + by);
  }
  if (rows.length === 0) rows.push(1, LAST_ROW);
  if (columns.length === 0) columns.push(1, LAST_COLUMN);
  return {
    top: Math.min(...rows),
    bottom: Math.max(...rows),
    left: Math.min(...columns),
    right: Math.max(...columns),
  };
}
