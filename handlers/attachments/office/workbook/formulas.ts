import { cellRange, childOf, LAST_COLUMN, type Sheet, type SheetCell } from "../../../formats/index.ts";
import type { Span } from "../revision.ts";

/** A formula as written in one cell. The cells that share it read it shifted by their distance from there. */
export interface Formula {
  /** Undefined for a data table, which has none to read. */
  text: string | undefined;
  row: number;
  column: number;
}

export interface ComputedCell {
  sheet: Sheet;
  row: number;
  column: number;
  formula: Formula;
  isShifted: boolean;
  cachedResult: Span | undefined;
}

/** Tells which cells of one sheet are computed, when shown them in order. */
export class SheetFormulas {
  readonly #sheet: Sheet;
  readonly #shared = new Map<string | undefined, Formula>();
  /** By column. Only the first cell of an array formula says so, and the others look like constants. */
  readonly #arrays = new Map<number, { bottom: number; formula: Formula }>();

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
  }

  computed(row: number, { column, element, isFormula }: SheetCell): ComputedCell | undefined {
    const array = this.#arrays.get(column);
    let formula = array && row <= array.bottom ? array.formula : undefined;
    const written = isFormula ? childOf(element, "x:f") : undefined;
    const { t: type, si, ref } = written?.attributes ?? {};
    if (written && (written.text !== "" || !formula)) {
      const own = { text: written.text || undefined, row, column };
      if (type === "shared" && own.text) this.#shared.set(si, own);
      formula = (type === "shared" && this.#shared.get(si)) || own;
      const range = type === "array" || type === "dataTable" ? cellRange(ref) : undefined;
      for (let each = column; range && each <= Math.min(range.right, LAST_COLUMN); each++)
        this.#arrays.set(each, { bottom: range.bottom, formula });
    }
    if (!formula) return undefined;
    const result = childOf(element, "x:v") ?? childOf(element, "x:is");
    const cachedResult = result && { contentStart: result.contentStart, end: result.end };
    return { sheet: this.#sheet, row, column, formula, isShifted: type === "shared", cachedResult };
  }
}
