import { damaged } from "../zip/errors.ts";
import type { OfficePackage } from "./package.ts";
import type { Part } from "./part.ts";
import type { Passage, PassagePlace } from "./passages.ts";
import { Story } from "./story.ts";
import { attributeOf, descendantsOf, type XmlElement } from "./xml.ts";

/** A part is read one of these at a time, so a long document is never in memory as a whole. */
const BLOCKS = ["w:p", "w:tbl", "w:sdt", "w:sectPr", "mc:AlternateContent", "p:spTree"];

/** The text of a DOCX or PPTX, in reading order. */
export function passagesOf(office: OfficePackage): Generator<Passage> {
  const seen = new Set<Part>();
  const read: Read = function* (part, place, onBlock) {
    if (seen.has(part)) return;
    seen.add(part);
    const story = new Story({ office, part, place, seen });
    for (const block of part.elements(...BLOCKS)) {
      onBlock?.(block);
      yield* story.read([block]);
    }
  };
  return office.kind.format === "docx" ? documentPassages(office, read) : slidePassages(office, read);
}

/** The text of shapes outside the reading order, such as a slide master's or a sheet's. */
export function passagesIn(office: OfficePackage, part: Part, shapes: readonly XmlElement[]): Passage[] {
  return new Story({ office, part, place: { area: "body" }, seen: new Set() }).read(shapes);
}

type Read = (part: Part, place: PassagePlace, onBlock?: (block: XmlElement) => void) => Generator<Passage>;

/** The body, then headers and footers in the order of their sections, then notes and comments. */
function* documentPassages(office: OfficePackage, read: Read): Generator<Passage> {
  const { main } = office;
  const sections: XmlElement[] = [];
  let isEmpty = true;
  yield* read(main, { area: "body" }, (block) => {
    isEmpty = false;
    sections.push(...(block.name === "w:sectPr" ? [block] : descendantsOf(block, "w:sectPr")));
  });
  if (isEmpty && main.root().name !== "w:document") throw damaged("its main part is no document");
  for (const area of ["header", "footer"] as const) {
    const inUse = sections
      .flatMap((section) => descendantsOf(section, `w:${area}Reference`))
      .flatMap((reference) => office.target(main, attributeOf(reference, "r:id")) ?? []);
    for (const part of [...inUse, ...office.related(main, area)]) yield* read(part, { area });
  }
  for (const area of ["footnote", "endnote", "comment"] as const)
    for (const part of office.related(main, `${area}s`)) yield* read(part, { area });
}

/** Each slide, then its notes. The names of slides' files say nothing of their order. */
function* slidePassages(office: OfficePackage, read: Read): Generator<Passage> {
  const root = office.main.root();
  if (root.name !== "p:presentation") throw damaged("its main part is no presentation");
  let slide = 0;
  for (const listed of descendantsOf(root, "p:sldId")) {
    slide++;
    const part = office.target(office.main, attributeOf(listed, "r:id"));
    if (!part) throw damaged(`slide ${slide} is missing`);
    yield* read(part, { area: "slide", slide });
    for (const notes of office.related(part, "notesSlide")) yield* read(notes, { area: "notes", slide });
  }
}
