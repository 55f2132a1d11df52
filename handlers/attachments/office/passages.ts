import { childOf, type Part, type Passage, type XmlElement } from "../../formats/index.ts";
import { elementLike, escapedText, KEEP_SPACES } from "./markup.ts";
import type { Change } from "./matcher.ts";
import { type Revision, sourceOf } from "./revision.ts";
import { joined, type Segment, splitOverRuns } from "./runs.ts";

/** Edits a paragraph and its copies. `onEdit` is told the new text of each element. */
export function rewritePassage(
  revision: Revision,
  passage: Passage,
  changes: readonly Change[],
  onEdit?: (part: Part, element: XmlElement, text: string) => void,
): void {
  for (const { part, pieces } of [passage, ...passage.copies]) {
    for (const [{ element }, segments] of splitOverRuns(pieces, changes)) {
      if (element.name.startsWith("a:")) rewriteDrawingRun(revision, part, element, segments);
      else rewriteWordText(revision, part, element, segments);
      onEdit?.(part, element, joined(segments));
    }
  }
}

/**
 * The segments as markup. Only new text's `separators` become elements: one that a run held as a character stays so.
 * A piece that is no text, such as a tab, is kept as the element it was.
 */
function markupOf(
  segments: Segment[],
  separators: Record<string, string>,
  text: (content: string) => string,
  kept: string | undefined,
): string {
  let xml = "";
  let pending = "";
  const add = (element: string) => {
    xml += (pending && text(escapedText(pending))) + element;
    pending = "";
  };
  for (const segment of segments) {
    if (!segment.isNew && kept) add(kept);
    else if (!segment.isNew) pending += segment.text;
    else
      for (const token of segment.text.split(/([\t\n])/)) {
        const separator = token.length === 1 ? separators[token] : undefined;
        if (separator) add(separator);
        else pending += token;
      }
  }
  add("");
  return xml;
}

/** In Word, text, tabs and breaks stand side by side inside a run. */
function rewriteWordText(revision: Revision, part: Part, element: XmlElement, segments: Segment[]): void {
  const isSymbol = element.name === "mc:AlternateContent";
  const model = isSymbol ? (element.parent ?? element) : element;
  const xml = markupOf(
    segments,
    { "\t": elementLike(model, "tab"), "\n": elementLike(model, "br") },
    (content) => elementLike(model, "t", content, KEEP_SPACES),
    isSymbol || element.name === "w:t" ? undefined : sourceOf(part, element),
  );
  revision.replace(part, element, xml);
}

/** In a drawing, a run holds one text, and a break stands between runs. Each repeats the properties. */
function rewriteDrawingRun(revision: Revision, part: Part, element: XmlElement, segments: Segment[]): void {
  const isBreak = element.name === "a:br";
  const run = element.parent?.name === "a:r" ? element.parent : element;
  const properties = sourceOf(part, childOf(run, "a:rPr"));
  const xml = markupOf(
    segments,
    { "\n": elementLike(run, "br", properties) },
    (content) => elementLike(run, "r", properties + elementLike(element, "t", content)),
    isBreak ? sourceOf(part, element) : undefined,
  );
  revision.replace(part, run, xml);
}
