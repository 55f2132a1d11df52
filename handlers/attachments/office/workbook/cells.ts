import { childOf, type DateSystem, type Part, type SheetCell, serialOfDate } from "../../../formats/index.ts";
import { elementLike, escapedText, refilled } from "../markup.ts";
import { type Change, DECIMAL } from "../matcher.ts";
import type { Revision } from "../revision.ts";
import { escapedCellText, rewriteString, textElement } from "./strings.ts";

export interface CellEdit {
  cell: SheetCell;
  changes: readonly Change[];
  /** What the cell holds afterwards. */
  text: string;
  /** A table's header must be text, even if it reads as a number. */
  mustBeText: boolean;
}

/** Edits a cell that holds its own value. No `<f>` is ever written, so text that starts with `=` stays text. */
export function rewriteCell(revision: Revision, part: Part, edit: CellEdit, dateSystem: DateSystem): void {
  const { cell, changes, text } = edit;
  const { element } = cell;
  const inline = childOf(element, "x:is");
  if (inline) {
    rewriteString(revision, part, inline, changes);
    const repeated = childOf(element, "x:v");
    if (repeated) revision.replace(part, repeated, refilled(repeated, escapedText(escapedCellText(text))));
    return;
  }
  const number = edit.mustBeText ? undefined : numberFor(cell, text, dateSystem);
  const rewritten = (t: string | undefined, content: string) => refilled(element, content, { t });
  if (text === "") revision.replace(part, element, rewritten(undefined, ""));
  else if (number) revision.replace(part, element, rewritten(undefined, elementLike(element, "v", number)));
  else
    revision.replace(
      part,
      element,
      rewritten("inlineStr", elementLike(element, "is", textElement(element, text))),
    );
}

const MOST_DIGITS = 15;

/** What to store if the cell can keep its kind without losing anything of the text. */
function numberFor({ kind }: SheetCell, text: string, dateSystem: DateSystem): string | undefined {
  if (kind === "date") return serialOfDate(text, dateSystem)?.toString();
  if (kind !== "number" || !DECIMAL.test(text)) return undefined;
  const digits = text.replace(/e.*|\D/gi, "").replace(/^0+/, "");
  const size = Math.abs(Number(text));
  return digits.length <= MOST_DIGITS && (digits === "" || (size > 1e-307 && size < 1e308))
    ? text
    : undefined;
}
