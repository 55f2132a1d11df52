import type { WorkbookCell } from "../../../generated/types.ts";
import { looksLikeFormula } from "../../formats/index.ts";
import type { Writer } from "./source.ts";

/** Without it Excel reads the file in the computer's old code page. */
const BYTE_ORDER_MARK = "\ufeff";
/** A few far cells would otherwise be padded into gigabytes of commas. */
const MOST_PADDED_CELLS = 2 ** 24;

/** The first sheet, as in RFC 4180. */
export const write: Writer = ({ sheets }) => {
  const rows = sheets[0]?.rows ?? [];
  const widest = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const width = widest * rows.length <= MOST_PADDED_CELLS ? widest : 0;
  const lines = rows.map((row) => {
    const padding = ",".repeat(Math.max(width - Math.max(row.length, 1), 0));
    return `${row.map(field).join(",")}${padding}\r\n`;
  });
  return BYTE_ORDER_MARK + lines.join("");
};

function field(cell: WorkbookCell): string {
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  if (typeof cell !== "string") return String(cell ?? "");
  const text = looksLikeFormula(cell) ? `'${cell}` : cell;
  // Some spreadsheets split on semicolons or tabs too.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
