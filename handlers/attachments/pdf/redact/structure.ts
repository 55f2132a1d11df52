import { PDFDict, type PDFObject } from "@cantoo/pdf-lib";
import { asList, asNumber, at, drop } from "../objects.ts";

/**
 * A tagged PDF can repeat what is drawn in its structure tree. This takes such text off each element that holds
 * something redacted, and off its ancestors.
 */
export function stripDescriptions(
  catalog: PDFDict,
  isRedacted: { mark?(page: PDFObject | undefined, id: number): boolean; object(object: PDFObject): boolean },
): void {
  const verdicts = new Map<PDFObject, boolean>();
  const visit = (node: PDFObject, outerPage: PDFObject | undefined): boolean => {
    const page = at(node, "Pg") ?? outerPage;
    const id = asNumber(node) ?? asNumber(at(node, "MCID"));
    if (id !== undefined) return isRedacted.mark?.(page, id) ?? false;
    const object = at(node, "Obj");
    if (object) return isRedacted.object(object);
    if (!(node instanceof PDFDict) || verdicts.has(node)) return verdicts.get(node) ?? false;

    verdicts.set(node, false);
    const holdsRedacted = asList(at(node, "K"))
      .map((kid) => visit(kid, page))
      .includes(true);
    verdicts.set(node, holdsRedacted);
    if (!holdsRedacted) return false;
    drop(node, "ActualText", "Alt", "E", "T", "AF");
    for (const attributes of asList(at(node, "A"))) drop(attributes, "Summary", "Desc", "Short", "P");
    return true;
  };
  const root = at(catalog, "StructTreeRoot");
  if (root) visit(root, undefined);
}
