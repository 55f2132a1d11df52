export const LAST_ROW = 1_048_576;
export const LAST_COLUMN = 16_384;

/** Rows and columns count from 1, and both ends belong to the range. */
export interface CellRange {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** The column that a reference such as `AB12` starts with, or 0. */
export function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; at < reference.length; at++) {
    const letter = (reference.charCodeAt(at) | 0x20) - 0x60;
    if (letter < 1 || letter > 26) break;
    column = column * 26 + letter;
  }
  return column;
}

export function cellReference(row: number, column: number): string {
  let letters = "";
  for (let rest = column; rest > 0; rest = Math.floor((rest - 1) / 26))
    letters = String.fromCharCode(65 + ((rest - 1) % 26)) + letters;
  return `${letters}${row}`;
}

/** Reads `A1:C5` or `A1`. */
export function cellRange(reference = ""): CellRange | undefined {
  const match = /^([A-Z]{1,3})(\d{1,7})(?::([A-Z]{1,3})(\d{1,7}))?$/i.exec(reference.replaceAll("$", ""));
  if (!match) return undefined;
  const [, left = "", top, right = left, bottom = top] = match;
  return { top: Number(top), left: columnOf(left), bottom: Number(bottom), right: columnOf(right) };
}
