import { PDFArray, PDFDict, PDFName, type PDFObject, PDFStream } from "@cantoo/pdf-lib";
import { geometry, type Matrix } from "../../formats/index.ts";
import { written } from "./content.ts";
import type { Draft } from "./editing.ts";
import * as objects from "./objects.ts";
import { asDict, asName, asNumber, at, boxAt, dictsAt, put } from "./objects.ts";
import { drawOnPage, type Resources } from "./resources.ts";

const HIDDEN = 0b10_0010;

export function appearanceOf(annotation: PDFDict): PDFStream | undefined {
  const normal = at(annotation, "AP", "N");
  const chosen = normal instanceof PDFDict ? at(normal, asName(at(annotation, "AS")) ?? "Off") : normal;
  return chosen instanceof PDFStream ? chosen : undefined;
}

export const isShown = (annotation: PDFDict) => ((asNumber(at(annotation, "F")) ?? 0) & HIDDEN) === 0;

/** The instructions that draw an annotation where a viewer would. */
function drawing(annotation: PDFDict, resources: Resources, formResources?: PDFObject): string {
  const appearance = appearanceOf(annotation);
  if (!appearance) return "";
  const to = boxAt(annotation, "Rect");
  const from = geometry.mapped(
    objects.asMatrix(objects.numbersAt(appearance, "Matrix")),
    boxAt(appearance, "BBox"),
  );
  const [across, up] = [to.width / from.width, to.height / from.height];
  if (!(across > 0 && up > 0 && Number.isFinite(across * up))) return "";
  const matrix: Matrix = [across, 0, 0, up, to.x - from.x * across, to.y - from.y * up];

  const form = appearance.clone();
  put(form.dict, "Subtype", PDFName.of("Form"));
  if (formResources && !at(form, "Resources")) put(form.dict, "Resources", formResources);
  const layer = annotation.get(PDFName.of("OC"));
  if (layer) put(form.dict, "OC", layer);
  return `q ${written(...matrix)} cm ${resources.add("XObject", annotation.context.register(form))} Do Q\n`;
}

/** Takes annotations and fields out of the file. What they showed becomes part of their pages. */
export function flatten(draft: Draft, removed: Set<PDFDict>): void {
  const { catalog, context } = draft.document;
  for (const page of draft.pages) {
    const shown = dictsAt(page, "Annots").filter(
      (one) => removed.has(one) && isShown(one) && appearanceOf(one),
    );
    if (shown.length === 0) continue;
    const formResources = at(catalog, "AcroForm", "DR");
    drawOnPage(page, (resources) => shown.map((one) => drawing(one, resources, formResources)).join(""));
  }

  // A parent with no children left may still hold their value.
  const gone = new Set<PDFObject | undefined>(removed);
  const isEmptied = (parent: PDFDict) =>
    at(parent, "Kids") && dictsAt(parent, "Kids").every((kid) => gone.has(kid));
  let level = [...removed];
  while (level.length > 0) {
    const parents = new Set(level.flatMap((member) => dictsAt(member, "Parent")));
    level = [...parents].filter((parent) => !gone.has(parent) && isEmptied(parent));
    for (const parent of level) gone.add(parent);
  }

  const isGone = (item?: PDFObject) => item && (gone.has(item) || gone.has(at(item, "Obj")));
  for (const object of objects.reachable(context, [catalog])) {
    const dict = asDict(object);
    for (const key of dict ? ["Annots", "Fields", "Kids", "CO", "K", "Popup"] : []) {
      const value = at(dict, key);
      if (isGone(value)) objects.drop(dict, key);
      else if (value instanceof PDFArray)
        for (let index = value.size() - 1; index >= 0; index--)
          if (isGone(value.lookup(index))) value.remove(index);
    }
  }
  // Any other reference to them now reads as null.
  for (const [ref, object] of context.enumerateIndirectObjects()) if (gone.has(object)) context.delete(ref);
}
