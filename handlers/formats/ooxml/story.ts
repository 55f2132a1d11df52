import type { OfficePackage } from "./package.ts";
import type { Part } from "./part.ts";
import { type Passage, type PassagePlace, type TextPiece, textOf, withCopies } from "./passages.ts";
import { attributeOf, childOf, descendantsOf, type XmlElement } from "./xml.ts";

/** The elements that stand for a character. */
export const CHARACTERS = new Map([
  ["w:tab", "\t"],
  ["w:ptab", "\t"],
  ["w:br", "\n"],
  ["w:cr", "\n"],
  ["a:br", "\n"],
  ["w:noBreakHyphen", "\u2011"],
]);
/** Deleted and moved-away text, pronunciation guides, and properties, where `w:tab` is a tab stop. */
const UNREAD = new Set(["w:del", "w:moveFrom", "w:rt", "w:pPr", "w:rPr", "w:sdtPr"]);
/** Not text that can be edited, yet the words on either side are not neighbours. */
const BARRIERS = new Set(["m:oMath", "m:oMathPara", "a:fld", "w:sym"]);

export interface StorySource {
  office: OfficePackage;
  part: Part;
  place: PassagePlace;
  /** Parts that were read already. One that is drawn twice counts once. */
  seen: Set<Part>;
}

/** Reads a flow of Word or DrawingML paragraphs. What is anchored in a paragraph, such as a text box, follows it. */
export class Story {
  readonly #source: StorySource;
  readonly #passages: Passage[] = [];
  readonly #pieces: TextPiece[] = [];
  readonly #anchored: Passage[][] = [];
  /** For each open field, whether its instruction is being read, as against its result. Fields span paragraphs. */
  readonly #fields: boolean[] = [];

  constructor(source: StorySource) {
    this.#source = source;
  }

  /** The passages of the story's next elements. */
  read(elements: readonly XmlElement[]): Passage[] {
    for (const element of elements) this.#visit(element);
    this.#endParagraph();
    return this.#passages.splice(0);
  }

  #visit(element: XmlElement): void {
    const { name } = element;
    const character = CHARACTERS.get(name);
    if (UNREAD.has(name) || isDeletedRow(element)) return;
    if (BARRIERS.has(name) || isPageBreak(element)) this.#endPassage();
    else if (name === "w:t" || name === "a:t") this.#add(element.text, element);
    else if (character) this.#add(character, element);
    else if (name === "w:fldChar") this.#enterField(attributeOf(element, "w:fldCharType"));
    else if (name === "mc:AlternateContent") this.#readAlternatives(element);
    else if (name === "w:txbxContent" || name === "a:txBody") this.#anchored.push(this.#inner(element));
    else if (name === "c:chart") this.#readChart(element);
    else if (name === "dgm:relIds") this.#readDiagram(element);
    else {
      const isParagraph = name === "w:p" || name === "a:p";
      if (isParagraph) this.#endParagraph();
      for (const child of element.children) this.#visit(child);
      if (isParagraph) this.#endParagraph();
    }
  }

  #add(text: string, element: XmlElement): void {
    if (text && !this.#fields.includes(true)) this.#pieces.push({ text, element });
  }

  #enterField(stage: string | undefined): void {
    if (stage === "begin") this.#fields.push(true);
    else if (this.#fields.pop() !== undefined && stage === "separate") this.#fields.push(false);
  }

  #readAlternatives(element: XmlElement): void {
    // Word writes an emoji as a symbol, with the plain character as its fallback.
    const character = childOf(childOf(element, "mc:Fallback"), "w:t");
    if (character) {
      this.#add(character.text, element);
      return;
    }
    if (element.children.some((branch) => childOf(branch, "w:r"))) this.#endPassage();
    const branches = element.children.map((branch) => this.#inner(branch)).filter(({ length }) => length > 0);
    if (branches.length > 0) this.#anchored.push(branches.reduce(withCopies));
  }

  #readChart(element: XmlElement): void {
    this.#anchored.push(this.#linked(attributeOf(element, "r:id")).passages);
  }

  /** SmartArt keeps its text in a data part, and again in a drawing of it. */
  #readDiagram(element: XmlElement): void {
    const { root, passages } = this.#linked(attributeOf(element, "r:dm"));
    const [drawing] = root ? descendantsOf(root, "dsp:dataModelExt") : [];
    this.#anchored.push(withCopies(passages, this.#linked(drawing?.attributes.relId).passages));
  }

  #inner(element: XmlElement): Passage[] {
    return new Story(this.#source).read(element.children);
  }

  #linked(id: string | undefined): { root?: XmlElement; passages: Passage[] } {
    const { office, part: from, seen } = this.#source;
    const part = office.target(from, id);
    if (!part || seen.has(part)) return { passages: [] };
    seen.add(part);
    const root = part.root();
    return { root, passages: new Story({ ...this.#source, part }).read(descendantsOf(root, "a:p")) };
  }

  #endPassage(): void {
    if (this.#pieces.length === 0) return;
    const { part, place } = this.#source;
    const pieces = this.#pieces.splice(0);
    this.#passages.push({
      area: place.area,
      slide: place.slide,
      part,
      text: textOf(pieces),
      pieces,
      copies: [],
      isSpare: false,
    });
  }

  #endParagraph(): void {
    this.#endPassage();
    for (const passage of this.#anchored.splice(0).flat()) this.#passages.push(passage);
  }
}

function isDeletedRow(element: XmlElement): boolean {
  return element.name === "w:tr" && childOf(childOf(element, "w:trPr"), "w:del") !== undefined;
}

function isPageBreak(element: XmlElement): boolean {
  return element.name === "w:br" && (attributeOf(element, "w:type") ?? "textWrapping") !== "textWrapping";
}
