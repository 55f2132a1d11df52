import { type CellRange, childOf, type Sheet, type Workbook } from "../../../formats/index.ts";
import { elementLike } from "../markup.ts";
import type { Revision } from "../revision.ts";
import type { ComputedCell } from "./formulas.ts";
import type { Precedents } from "./precedents.ts";

/** A taller range is only compared with the first and last change in each column, which keeps the work linear. */
const TALLEST_EXACT_RANGE = 64;
const MOST_SWEEPS = 8;

export class ChangedCells {
  readonly #columns = new Map<Sheet, Map<number, { rows: Set<number>; first: number; last: number }>>();

  add(sheet: Sheet, row: number, column: number): void {
    const columns = this.#columns.get(sheet) ?? new Map();
    const changes = columns.get(column) ?? { rows: new Set(), first: row, last: row };
    changes.rows.add(row);
    changes.first = Math.min(changes.first, row);
    changes.last = Math.max(changes.last, row);
    this.#columns.set(sheet, columns.set(column, changes));
  }

  /** It may say yes wrongly, but never no. */
  touch(sheet: Sheet, { top, left, bottom, right }: CellRange): boolean {
    const columns = this.#columns.get(sheet);
    for (const column of left === right ? [left] : (columns?.keys() ?? [])) {
      const changes = columns?.get(column);
      if (!changes || column < left || column > right || changes.last < top || changes.first > bottom)
        continue;
      if (bottom - top >= TALLEST_EXACT_RANGE) return true;
      for (let row = top; row <= bottom; row++) if (changes.rows.has(row)) return true;
    }
    return false;
  }
}

/** The cells that depend on a change, however indirectly. Sweeps go down and up in turn; if they do not settle, it is all. */
export function staleCells(
  computed: ComputedCell[],
  changed: ChangedCells,
  precedents: Precedents,
): ComputedCell[] {
  const stale: ComputedCell[] = [];
  const isChanged = changed.touch.bind(changed);
  let fresh = computed;
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    const rest: ComputedCell[] = [];
    for (const cell of fresh) {
      const isStale = precedents.some(cell, isChanged);
      if (isStale) changed.add(cell.sheet, cell.row, cell.column);
      (isStale ? stale : rest).push(cell);
    }
    if (rest.length === fresh.length) return stale;
    fresh = rest.reverse();
  }
  return computed;
}

const BEFORE_CALCULATION = ["x:sheets", "x:functionGroups", "x:externalReferences", "x:definedNames"];

/** Excel heeds the flag. LibreOffice computes only what has no result, and a previewer should show none rather than a wrong one. */
export function recalculateOnOpen(
  revision: Revision,
  { office, root }: Workbook,
  stale: ComputedCell[],
): void {
  for (const { sheet, cachedResult } of stale)
    if (cachedResult) revision.replace(sheet.part, cachedResult, "");
  const flag = { fullCalcOnLoad: "1" };
  const settings = childOf(root, "x:calcPr");
  const previous = root.children.findLast(({ name }) => BEFORE_CALCULATION.includes(name));
  if (settings) revision.setAttributes(office.main, settings, flag);
  else if (previous) revision.insertAfter(office.main, previous, elementLike(previous, "calcPr", "", flag));
}
