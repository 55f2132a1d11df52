import { type PDFObject, PDFStream } from "@cantoo/pdf-lib";
import { operationsIn } from "../content.ts";
import { asDict, asName, asNumber, at, contentOf, reachable } from "../objects.ts";

const FILLS_ONE_AREA = /^(q|Q|cm|cs|CS|scn?|SCN?|g|rg|k|gs|re|f|W|n|sh|Do)$/;
const MOST_RECTANGLES = 2;

export const isGradient = (shading?: PDFObject) => [2, 3].includes(asNumber(at(shading, "ShadingType")) ?? 0);

function hasNoShape(object: PDFObject): boolean {
  if (at(object, "ShadingType")) return isGradient(object);
  if (!(object instanceof PDFStream)) return true;
  if (asName(at(object, "Subtype")) === "Image") return false;
  if (!at(object, "BBox")) return true;
  const content = contentOf(object);
  if (content === undefined) return false;
  const operators = Array.from(operationsIn(content), ({ operator }) => operator);
  const rectangles = operators.filter((operator) => operator === "re");
  return rectangles.length <= MOST_RECTANGLES && operators.every((operator) => FILLS_ONE_AREA.test(operator));
}

const verdicts = new WeakMap<PDFObject, boolean>();

/** Whether a pattern is more than a wash of colour. Some writers wrap a translucent gradient in a tile. */
export function holdsDrawing(pattern: PDFObject): boolean {
  const context = asDict(pattern)?.context;
  if (context && !verdicts.has(pattern))
    verdicts.set(pattern, ![...reachable(context, [pattern])].every(hasNoShape));
  return verdicts.get(pattern) ?? false;
}
