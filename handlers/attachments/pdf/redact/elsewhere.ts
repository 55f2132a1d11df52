import { type PDFObject, PDFStream } from "@cantoo/pdf-lib";
import type { Pdf } from "../../../formats/index.ts";
import type { Draft } from "../editing.ts";
import { isWidget } from "../fields.ts";
import { asName, asText, at, decoded, dictsAt, reachable } from "../objects.ts";
import { folded } from "../text.ts";

export type Part =
  "metadata" | "outline" | "attachments" | "form_fields" | "annotations" | "other" | "filename";

/** The keys that lead from one part of a file into another. */
const LINKS = ["P", "Parent", "Dest", "D", "SE", "Pg"];
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const SHORTEST_NEEDLE = 2;

/** Looser than elsewhere, since a warning too many does less harm than one too few. */
const loosely = (text: string) => folded(text).toLowerCase().replace(/[-\0]/g, "");

/** A file's name has other signs in place of spaces and slashes. */
const lettersOf = (text: string) => loosely(text).replace(/[^\p{L}\p{N}]/gu, "");

function unescapedXml(xml: string): string {
  return xml.replace(/&(?:#x([\da-f]{1,5})|#(\d{1,6})|(amp|lt|gt|quot|apos));/gi, (_, hex, decimal, name) =>
    name ? (ENTITIES[name] ?? "") : String.fromCodePoint(hex ? Number.parseInt(hex, 16) : Number(decimal)),
  );
}

const withoutEscapes = (text: string) =>
  text.replace(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());

/** The values in XMP. Its markup is full of ordinary words. */
const valuesInXml = (xml: string) =>
  unescapedXml(
    xml.replace(/<[^<>]*>/g, (tag) =>
      tag.startsWith("<?") ? "" : (tag.replace(/xmlns\S*="[^"]*"/g, "").match(/"[^"]*"/g) ?? []).join(""),
    ),
  );

/** The text of the file that is not on its pages, by the part that holds it. */
function textByPart({ document: { catalog, context }, pages }: Draft): Map<Part, string> {
  const everything = [...reachable(context, [catalog])];
  const annotations = pages.flatMap((page) => dictsAt(page, "Annots"));
  const all = (key: string) => everything.flatMap((object) => at(object, key) ?? []);
  const files = everything.filter((object) => at(object, "EF"));
  const texts = new Set([
    ...all("JS"),
    ...all("RC"),
    ...all("RV"),
    ...all("V"),
    ...reachable(context, all("EF")),
  ]);
  const roots: [Part, (PDFObject | undefined)[]][] = [
    ["metadata", [context.trailerInfo.Info, ...all("Metadata")]],
    ["outline", [at(catalog, "Outlines")]],
    ["attachments", [...files, at(catalog, "Names", "EmbeddedFiles")]],
    ["form_fields", [at(catalog, "AcroForm", "Fields"), ...annotations.filter(isWidget)]],
    ["annotations", annotations],
  ];
  const textOf = (object: PDFObject) => {
    if (!(object instanceof PDFStream)) return withoutEscapes(asText(object) ?? "");
    if (asName(at(object, "Subtype")) === "XML") return valuesInXml(decoded(object)?.toString() ?? "");
    return texts.has(object) ? (decoded(object)?.toString() ?? "") : "";
  };
  // Fonts and colour spaces have strings too, which say nothing about the document.
  const seen = reachable(context, [
    ...all("Font"),
    ...all("ColorSpace"),
    ...all("DA"),
    ...all("OutputIntents"),
  ]);
  const take = (objects: Iterable<PDFObject>) =>
    loosely(
      [...objects]
        .flatMap((object) => (seen.has(object) ? [] : (seen.add(object) && textOf(object)) || []))
        .join("\u0001"),
    );
  const parts = new Map(roots.map(([part, from]) => [part, take(reachable(context, from, LINKS))]));
  return parts.set("other", take(everything));
}

export function hasAttachments({ document: { catalog, context } }: Draft): boolean {
  return [...reachable(context, [catalog])].some((object) => at(object, "EF"));
}

/** For each group of removed texts, where in the finished file one of them can still be read. */
export function findElsewhere(
  pdf: Pdf,
  draft: Draft,
  groups: string[][],
  filename: string,
): { pages: number[]; parts: Part[] }[] {
  const needles = groups.map((texts) =>
    [...new Set(texts.map(loosely))].filter(({ length }) => length >= SHORTEST_NEEDLE),
  );
  if (needles.flat().length === 0) return groups.map(() => ({ pages: [], parts: [] }));
  const pages = Array.from({ length: pdf.pageCount }, (_, index) => loosely(pdf.textOf(index + 1)));
  const parts = [...textByPart(draft)];
  return needles.map((group) => {
    const isIn = (text: string) => group.some((needle) => text.includes(needle));
    const isInName = group
      .map(lettersOf)
      .some((needle) => needle.length >= SHORTEST_NEEDLE && lettersOf(filename).includes(needle));
    return {
      pages: pages.flatMap((text, index) => (isIn(text) ? [index + 1] : [])),
      parts: parts.flatMap(([part, text]) => (isIn(text) ? [part] : [])).concat(isInName ? ["filename"] : []),
    };
  });
}
