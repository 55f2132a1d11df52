import type { PDFObject } from "@cantoo/pdf-lib";
import type { Pdf } from "../../../formats/index.ts";
import { Draft } from "../editing.ts";
import { isWidget } from "../fields.ts";
import { at, dictsAt, inherited, reachable } from "../objects.ts";
import { caseless } from "../text.ts";
import { drawnTextOf } from "./drawn-text.ts";
import { everythingIn, type Gap, type Reading, storedTextOf } from "./stored-text.ts";

const PARTS = [
  "metadata",
  "outline",
  "attachments",
  "form_fields",
  "annotations",
  "other",
  "filename",
] as const;
export type Part = (typeof PARTS)[number];

/** The keys that lead from one part of a file into another. */
const LINKS = ["P", "Parent", "Dest", "D", "SE", "Pg"];
const SHORTEST_IN_NOISE = 6;

/** Looser than elsewhere, since a warning too many does less harm than one too few. */
const loosely = (text: string) => caseless(text).replace(/[-+\0\p{Default_Ignorable_Code_Point}]/gu, "");

/** A file's name has other signs in place of spaces and slashes. */
const lettersOf = (text: string) => loosely(text).replace(/[^\p{L}\p{N}]/gu, "");

/** A lone character is mostly the edge of a neighbouring line, so it counts only if nothing longer was removed. */
function needlesOf(texts: string[]): string[] {
  const needles = [...new Set(texts.map(loosely))].filter(Boolean);
  const longer = needles.filter(({ length }) => length > 1);
  return longer.length > 0 ? longer : needles;
}

const standsOutOfNoise = (needle: string) => needle.length >= SHORTEST_IN_NOISE && /\p{L}/u.test(needle);

/** The pages or the part that each of these objects belongs to. */
function placesOf({ document: { catalog, context }, pages }: Draft, holders: Set<PDFObject>) {
  const places = new Map<PDFObject, (number | Part)[]>();
  if (holders.size === 0) return places;
  const among = (roots: (PDFObject | undefined)[], skipped: string[]) =>
    [...reachable(context, roots, skipped)].filter((object) => holders.has(object));
  pages.forEach((page, index) => {
    const drawn = among([at(page, "Contents"), inherited(page, "Resources")], [...LINKS, "Font", "Metadata"]);
    for (const holder of [page, ...drawn])
      places.get(holder)?.push(index + 1) ?? places.set(holder, [index + 1]);
  });

  const everything = [...everythingIn(context)];
  // A pressed appearance is under the key that elsewhere means a destination.
  const whole = (annotations: PDFObject[]) => annotations.flatMap((one) => [one, at(one, "AP", "D")]);
  const annotations = pages.flatMap((page) => dictsAt(page, "Annots"));
  const roots: [Part, (PDFObject | undefined)[]][] = [
    ["metadata", [context.trailerInfo.Info, ...everything.map((object) => at(object, "Metadata"))]],
    ["outline", [at(catalog, "Outlines")]],
    [
      "attachments",
      [...everything.filter((object) => at(object, "EF")), at(catalog, "Names", "EmbeddedFiles")],
    ],
    ["form_fields", [at(catalog, "AcroForm", "Fields"), ...whole(annotations.filter(isWidget))]],
    ["annotations", whole(annotations)],
    ["other", [...holders]],
  ];
  for (const [part, from] of roots)
    for (const holder of among(from, LINKS)) if (!places.has(holder)) places.set(holder, [part]);
  return places;
}

/** For each group of removed texts, where in the finished file one of them still is, and what could not be searched. */
export async function findElsewhere(pdf: Pdf, groups: string[][], filename: string) {
  const draft = await Draft.of(pdf);
  const searches = groups.map((texts) => ({ needles: needlesOf(texts), holders: new Set<PDFObject>() }));
  const gaps = new Set<Gap>();
  const showingText: PDFObject[] = [];
  const search = ({ holder, texts = [], noise = [], gap, showsText }: Reading) => {
    if (gap) gaps.add(gap);
    if (showsText) showingText.push(holder);
    const [text = "", rest = ""] = [texts, noise].map((list) => loosely(list.join("\uffff")));
    for (const { needles, holders } of searches)
      if (
        needles.some((needle) => text.includes(needle) || (rest.includes(needle) && standsOutOfNoise(needle)))
      )
        holders.add(holder);
  };
  for (const reading of storedTextOf(draft)) search(reading);
  for (const reading of await drawnTextOf(pdf, draft, showingText)) search(reading);

  const places = placesOf(draft, new Set(searches.flatMap(({ holders }) => [...holders])));
  const found = searches.map(({ needles, holders }) => {
    const where = new Set([...holders].flatMap((holder) => places.get(holder) ?? []));
    const parts = PARTS.filter((part) => where.has(part));
    if (needles.map(lettersOf).some((needle) => needle && lettersOf(filename).includes(needle)))
      parts.push("filename");
    return { pages: [...where].filter((place) => typeof place === "number").sort((a, b) => a - b), parts };
  });
  return { found, gaps };
}
