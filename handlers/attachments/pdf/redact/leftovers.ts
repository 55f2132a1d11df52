import { type PDFContext, PDFDict, PDFName, type PDFObject, PDFStream } from "@cantoo/pdf-lib";
import { namesIn } from "../content.ts";
import type { Draft } from "../editing.ts";
import * as objects from "../objects.ts";
import {
  asDict,
  asList,
  asName,
  at,
  contentOf,
  dictsAt,
  drop,
  inherited,
  put,
  valuesOf,
} from "../objects.ts";

const DRAWINGS = ["XObject", "Pattern", "Shading", "ExtGState", "Properties"];
const CATEGORIES = [...DRAWINGS, "Font"];

/** The instructions that a form, a pattern or a Type 3 font holds. */
function streamsOf(object: PDFObject | undefined): PDFObject[] {
  if (object instanceof PDFStream && (asName(at(object, "Subtype")) === "Form" || at(object, "PaintType")))
    return [object];
  return valuesOf(at(object, "CharProcs"));
}

/** The resources that the streams name, or nothing if they cannot be read. */
function usedBy(context: PDFContext, streams: PDFObject[], resources: PDFDict): PDFDict | undefined {
  const used = resources.clone();
  const kept = new Map(CATEGORIES.map((category) => [category, context.obj({})]));
  const pending = new Set([streams]);
  const seen = new Set<PDFObject>();
  for (const next of pending) {
    const content = contentOf(next);
    if (content === undefined) return undefined;
    for (const name of namesIn(content))
      for (const [category, entries] of kept) {
        const value = asDict(at(resources, category))?.get(PDFName.of(name));
        if (!value || (seen.has(value) && at(entries, name))) continue;
        seen.add(value);
        put(entries, name, value);
        // What has no resources of its own uses these.
        const object = context.lookup(value);
        if (!at(object, "Resources")) pending.add(streamsOf(object));
      }
  }
  for (const [category, entries] of kept)
    entries.keys().length > 0 ? put(used, category, entries) : drop(used, category);
  return used;
}

/** Pages often share one list of resources, through which an image that none of them draws would stay in the file. */
function dropUnusedResources({ document: { context, catalog }, pages }: Draft): void {
  const narrow = (owner: PDFDict, streams: PDFObject[], given: PDFObject | undefined) => {
    if (given instanceof PDFDict) put(owner, "Resources", usedBy(context, streams, given) ?? given);
  };
  for (const page of pages) narrow(page, asList(at(page, "Contents")), inherited(page, "Resources"));
  for (const page of pages)
    for (const ancestor of objects.lineageOf(page).slice(1)) drop(ancestor, "Resources");
  const form = asDict(at(catalog, "AcroForm"));
  const defaults = asDict(at(form, "DR"))?.clone();
  drop(defaults, ...DRAWINGS);
  if (form && defaults) put(form, "DR", defaults);
  for (const [, object] of context.enumerateIndirectObjects()) {
    const [dict, streams] = [asDict(object), streamsOf(object)];
    if (dict && streams.length > 0) narrow(dict, streams, at(dict, "Resources"));
  }
}

/** All that pages and their annotations can draw with. */
export function drawable({ document, pages }: Draft): Set<PDFObject> {
  const roots = pages.flatMap((page) => [
    at(page, "Contents"),
    inherited(page, "Resources"),
    ...dictsAt(page, "Annots").flatMap((annotation) => [at(annotation, "AP"), at(annotation, "MK")]),
  ]);
  return objects.reachable(document.context, roots, ["Parent", "P"]);
}

/**
 * Programs that merge or split files leave pages behind that only a link or an annotation refers to. No viewer shows
 * them, and they may be copies of a redacted page.
 */
function dropStrayPages({ document: { context }, pages }: Draft): void {
  const shown = new Set<PDFObject>(pages);
  for (const [ref, object] of context.enumerateIndirectObjects())
    if (asName(at(object, "Type")) === "Page" && !shown.has(object)) context.delete(ref);
}

/** Previews, and the copy of a page that an editor keeps for itself. */
function dropPrivateCopies({ document: { catalog, context } }: Draft, redacted: PDFDict[]): void {
  for (const page of redacted) drop(page, "Thumb", "PieceInfo", "Metadata");
  drop(catalog, "PieceInfo");
  const metadata = at(catalog, "Metadata");
  const xml = objects.decoded(metadata)?.toString("latin1");
  const bare = xml?.replace(/<(\w+:(?:Thumbnails|PageInfo))[\s>].*?<\/\1>/gs, "");
  if (bare !== undefined && bare !== xml)
    put(
      catalog,
      "Metadata",
      context.register(context.stream(Buffer.from(bare, "latin1"), { Type: "Metadata", Subtype: "XML" })),
    );
}

/** Deletes the streams of `before` that nothing draws any more, whatever else refers to them. Gives what is left. */
export function dropLeftovers(draft: Draft, redacted: PDFDict[], before: Set<PDFObject>): Set<PDFObject> {
  const { context } = draft.document;
  dropStrayPages(draft);
  dropPrivateCopies(draft, redacted);
  dropUnusedResources(draft);
  const after = drawable(draft);
  // A font or a colour profile may be needed by the form or the output intent.
  const needed = objects.reachable(context, [
    at(draft.document.catalog, "AcroForm", "DR"),
    at(draft.document.catalog, "OutputIntents"),
  ]);
  for (const [ref, object] of context.enumerateIndirectObjects())
    if (object instanceof PDFStream && before.has(object) && !after.has(object) && !needed.has(object))
      context.delete(ref);
  return after;
}
