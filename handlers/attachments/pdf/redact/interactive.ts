import type { PDFDict } from "@cantoo/pdf-lib";
import { type Box, geometry, type Matrix } from "../../../formats/index.ts";
import { flatten } from "../annotations.ts";
import type { Draft } from "../editing.ts";
import { fieldsOf, isSigned } from "../fields.ts";
import { asList, asName, asText, at, boxAt, dictsAt, drop, inherited } from "../objects.ts";
import { stripDescriptions } from "./structure.ts";

/** A box that only grazes an annotation, by less than this many points, leaves it alone. */
const GRAZE = 0.5;

export function annotationsUnder(page: PDFDict, toDisplay: Matrix, box: Box): PDFDict[] {
  const core = geometry.grown(box, -Math.min(GRAZE, box.width / 4, box.height / 4));
  return dictsAt(page, "Annots").filter((one) =>
    geometry.overlaps(core, geometry.mapped(toDisplay, boxAt(one, "Rect"))),
  );
}

/** A comment's text, or a field's value. */
export function textsOf(annotation: PDFDict): string[] {
  if (asName(at(annotation, "Subtype")) === "Popup") return [];
  return [at(annotation, "Contents"), ...asList(inherited(annotation, "V"))].flatMap(
    (text) => asText(text) ?? [],
  );
}

/**
 * Turns the covered annotations into page content, where only the part under a box will be erased. With each go
 * its pop-up and replies, and with a widget its whole field, since all its widgets share the value.
 * Signatures go too, because no signature survives a change, and so does XFA, which has a copy of every value.
 */
export function removeInteractive(draft: Draft, covered: PDFDict[]) {
  const { catalog } = draft.document;
  const removed = new Set(covered);
  let hadSignatures = false;
  for (const field of fieldsOf(draft).values()) {
    hadSignatures ||= isSigned(field);
    if (isSigned(field) || (field.name !== "" && [...field.widgets].some((widget) => removed.has(widget))))
      for (const member of [...field.widgets, ...field.copies]) removed.add(member);
  }
  const dependants = new Map<PDFDict, PDFDict[]>();
  for (const annotation of draft.pages.flatMap((page) => dictsAt(page, "Annots")))
    for (const owner of [...dictsAt(annotation, "IRT"), ...dictsAt(annotation, "Parent")])
      dependants.get(owner)?.push(annotation) ?? dependants.set(owner, [annotation]);
  for (const annotation of removed)
    for (const dependant of [...(dependants.get(annotation) ?? []), ...dictsAt(annotation, "Popup")])
      removed.add(dependant);

  drop(catalog, "Perms", "DSS");
  drop(at(catalog, "AcroForm"), "XFA", "SigFlags");
  if (removed.size > 0) {
    stripDescriptions(catalog, { object: (object) => removed.has(object as PDFDict) });
    flatten(draft, removed);
  }
  return { hadSignatures };
}
