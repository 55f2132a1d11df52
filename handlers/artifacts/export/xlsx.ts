import writeExcelFile, { type Cell } from "write-excel-file/node";
import type { WorkbookCell, WorkbookRow } from "../../../generated/types.ts";
import { looksLikeFormula } from "../../formats/index.ts";
import { reproducible } from "./reproducible.ts";
import type { Writer } from "./source.ts";

/** What XML cannot hold or would change, and text that reads as the `_x000D_` form in which those are written. */
const NEEDS_ESCAPE = /(?![\t\n])[\p{Cc}\p{Noncharacter_Code_Point}\ufffd]|_(?=x[\dA-Fa-f]{4})/gu;
const [NARROWEST, WIDEST] = [10, 60];

export const write: Writer = async ({ sheets, date, losses }) => {
  const all = sheets.length > 0 ? sheets : [{ name: "Sheet1", rows: [] }];
  const file = writeExcelFile(
    all.map(({ name, rows }) => ({
      // The library would drop the usual placeholder too.
      sheet: losses.printable(name).replace(/[\n\ufffd]/g, "□"),
      data: rows.map((row) => row.map(cellOf)),
      columns: widthsOf(rows).map((width) => ({ width })),
    })),
  );
  return reproducible(await file.toBuffer(), date);
};

function cellOf(value: WorkbookCell): Cell {
  if (typeof value !== "string") return value;
  const escapeUnit = (unit: string) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
  return {
    type: String,
    // The library looks strings up in a plain object, where it would find a word such as `constructor`.
    value: value.replace(value in {} ? /^./ : NEEDS_ESCAPE, (found) =>
      found.split("").map(escapeUnit).join(""),
    ),
    // As Text, it does not turn into a formula when someone edits it.
    ...(looksLikeFormula(value) && { format: "@" }),
    ...(value.includes("\n") && { wrap: true }),
  };
}

function widthsOf(rows: WorkbookRow[]): number[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [column, value] of row.entries()) {
      const text = String(value ?? "").slice(0, WIDEST);
      const width = text.length + (text.match(/[\u2e80-\ud7ff]/g)?.length ?? 0) + 2;
      widths[column] = Math.min(Math.max(widths[column] ?? NARROWEST, width), WIDEST);
    }
  return widths;
}
