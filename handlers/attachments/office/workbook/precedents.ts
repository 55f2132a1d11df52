import {
  type CellRange,
  columnOf,
  descendantsOf,
  LAST_COLUMN,
  LAST_ROW,
  type Sheet,
  type Workbook,
} from "../../../formats/index.ts";
import { FORMULA_TOKEN, type FormulaToken } from "./formula-syntax.ts";
import type { ComputedCell } from "./formulas.ts";
import type { Table } from "./tables.ts";

/** Functions that read cells which their arguments do not name. */
const INDIRECT_FUNCTIONS = new Set(["indirect", "offset", "getpivotdata", "_xlfn.anchorarray"]);

/** How many names are followed from one formula. */
const MOST_NAMES = 200;

type Test = (sheet: Sheet, range: CellRange) => boolean;

/** Finds the cells that formulas read. */
export class Precedents {
  readonly #sheets: Map<string, Sheet>;
  readonly #tables: Map<string, Table>;
  /** A name may be defined once for the workbook, and once for each sheet. */
  readonly #names = new Map<string, string[]>();

  constructor({ sheets, root }: Workbook, tables: Table[]) {
    this.#sheets = new Map(sheets.map((sheet) => [sheet.name.toLowerCase(), sheet]));
    this.#tables = new Map(tables.map((table) => [table.name.toLowerCase(), table]));
    for (const { attributes, text } of descendantsOf(root, "x:definedName")) {
      const name = attributes.name?.toLowerCase() ?? "";
      this.#names.set(name, [...(this.#names.get(name) ?? []), text]);
    }
  }

  /** Whether the cell reads a range that passes the test. True also when that cannot be told from its formula. */
  some({ sheet, row, column, formula, isShifted }: ComputedCell, test: Test): boolean {
    if (formula.text === undefined) return true;
    const shift = isShifted
      ? { rows: row - formula.row, columns: column - formula.column }
      : { rows: 0, columns: 0 };
    return this.#reads(formula.text, sheet, shift, test, new Set());
  }

  #reads(text: string, home: Sheet, shift: Shift | undefined, test: Test, seen: Set<string>): boolean {
    for (const { groups } of text.matchAll(FORMULA_TOKEN)) {
      const token: FormulaToken = groups ?? {};
      const name = token.name?.toLowerCase();
      if (token.span || token.ownColumns || (token.call && INDIRECT_FUNCTIONS.has(name ?? ""))) return true;
      if (token.sheet?.includes("[")) continue;
      if (token.area) {
        const sheet = token.sheet ? this.#sheets.get(unquoted(token.sheet).toLowerCase()) : home;
        if (!sheet || test(sheet, rangeOf(token.area, shift))) return true;
      } else if (name && !seen.has(name)) {
        if (seen.add(name).size > MOST_NAMES) return true;
        const table = this.#tables.get(name);
        if (table && test(table.sheet, table.range)) return true;
        if (this.#names.get(name)?.some((each) => this.#reads(each, home, undefined, test, seen)))
          return true;
      }
    }
    return false;
  }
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
