import { childrenOf, type Part, stringPieces, type XmlElement } from "../../../formats/index.ts";
import { hexOf, UNWRITABLE } from "../edits.ts";
import { elementLike, escapedText, KEEP_SPACES } from "../markup.ts";
import type { Change } from "../matcher.ts";
import type { Revision } from "../revision.ts";
import { joined, splitOverRuns } from "../runs.ts";

/** Also an underscore that would be read as the start of an escape. */
const NEEDS_ESCAPE = new RegExp(`${UNWRITABLE.source}|\\r|_(?=x[\\dA-Fa-f]{4})`, "gu");

export function escapedCellText(text: string): string {
  return text.replace(NEEDS_ESCAPE, (character) => `_x${hexOf(character.charCodeAt(0))}_`);
}

export function textElement(model: XmlElement, text: string): string {
  return elementLike(model, "t", escapedText(escapedCellText(text)), KEEP_SPACES);
}

/** Edits a shared or an inline string. Its pronunciation guide goes, since that points at positions in the old text. */
export function rewriteString(
  revision: Revision,
  part: Part,
  string: XmlElement,
  changes: readonly Change[],
): void {
  const pieces = stringPieces(string);
  const touched = splitOverRuns(pieces, changes);
  let remaining = pieces.length;
  for (const [{ element }, segments] of touched) {
    const run = element.parent?.name === "x:r" ? element.parent : element;
    if (segments.length > 0) revision.replace(part, element, textElement(element, joined(segments)));
    else revision.replace(part, run, --remaining === 0 ? elementLike(run, "t") : "");
  }
  for (const guide of childrenOf(string, "x:rPh")) revision.replace(part, guide, "");
}
