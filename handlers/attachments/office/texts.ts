import {
  cellText,
  type OfficePackage,
  type PassagePlace,
  passagesOf,
  type SheetCell,
  Workbook,
} from "../../formats/index.ts";
import { SheetFormulas } from "./workbook/formulas.ts";

/** A paragraph or a cell, and where it is. */
export interface OfficeText {
  text: string;
  /** The file in the package, such as `word/header1.xml`. */
  part: string;
  area: PassagePlace["area"] | "cell";
  slide?: number;
  sheet?: string;
  cell?: string;
  /** Of a cell. A `formula` shows its last result, which no edit matches. */
  kind?: SheetCell["kind"] | "formula";
}

/** What edits are matched against, in reading order. `isRepeat` marks a shared string that an earlier cell showed. */
export function* textsOf(office: OfficePackage): Generator<OfficeText & { isRepeat?: boolean }> {
  if (office.kind.format !== "xlsx") {
    for (const { text, part, area, slide, isSpare } of passagesOf(office))
      if (!isSpare) yield { text, part: part.name, area, ...(slide && { slide }) };
    return;
  }
  const seen = new Set<number>();
  for (const sheet of new Workbook(office).sheets) {
    const formulas = new SheetFormulas(sheet);
    const place = { part: sheet.part.name, area: "cell", sheet: sheet.name } as const;
    for (const row of sheet.rows()) {
      for (const cell of row.cells) {
        const kind = formulas.computed(row.number, cell) ? "formula" : cell.kind;
        const index = kind === "formula" ? undefined : cell.stringIndex;
        const isRepeat = index !== undefined && seen.has(index);
        if (index !== undefined) seen.add(index);
        yield { text: cellText(cell), ...place, cell: cell.reference, kind, isRepeat };
      }
    }
  }
}
