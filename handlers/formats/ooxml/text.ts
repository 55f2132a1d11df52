import { headOf, storableText } from "svc/internal/text";
import { OfficePackage } from "./package.ts";
import { passagesOf } from "./reading-order.ts";
import { cellText, Workbook } from "./workbook.ts";

/**
 * The text of a DOCX, XLSX or PPTX in reading order: a line for each paragraph, sheet name and row, with tabs between
 * cells. Reading stops at `longest` characters.
 */
export function officeText(bytes: Uint8Array, longest = 10_000_000): string {
  let text = "";
  for (const line of linesOf(new OfficePackage(bytes))) {
    text += text === "" ? line : `\n${line}`;
    if (text.length >= longest) break;
  }
  return storableText(headOf(text, longest));
}

function* linesOf(office: OfficePackage): Generator<string> {
  if (office.kind.format !== "xlsx") {
    for (const { text, isSpare } of passagesOf(office)) if (!isSpare) yield text;
    return;
  }
  for (const sheet of new Workbook(office).sheets) {
    yield sheet.name;
    for (const { cells } of sheet.rows()) yield cells.map(cellText).join("\t");
  }
}
