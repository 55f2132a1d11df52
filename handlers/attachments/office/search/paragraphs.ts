import { CHARACTERS, unescapedCellText, type XmlElement } from "../../../formats/index.ts";
import type { PlaceKind } from "../places.ts";
import { joined } from "../runs.ts";
import { addressText, type Match, type PartSearch } from "./finder.ts";

const PARAGRAPHS = new Set(["w:p", "a:p", "x:text", "x:si", "x:is"]);
const TEXTS = new Set(["w:t", "w:delText", "a:t", "x:t", "m:t"]);
const INSTRUCTIONS = new Set(["w:instrText", "w:delInstrText"]);

interface Piece {
  text: string;
  element: XmlElement;
  tracked: "inserted" | "deleted" | undefined;
}

/** Joins the runs of each paragraph or string, and searches it both as it reads and as it would with its changes rejected. */
export class Paragraphs {
  readonly #search: PartSearch;
  readonly #kind: PlaceKind;
  /** A text box puts paragraphs inside one that is still open. */
  readonly #open = new Map<XmlElement, Piece[]>();
  readonly #deletedRows = new WeakSet<XmlElement>();

  constructor(search: PartSearch, kind: PlaceKind) {
    this.#search = search;
    this.#kind = kind;
  }

  /** Is shown each element as it closes, and says whether it has taken its text. */
  take(element: XmlElement): boolean {
    const { name, parent } = element;
    if (PARAGRAPHS.has(name)) this.#close(element);
    if (name === "w:del" && parent?.name === "w:trPr" && parent.parent) this.#deletedRows.add(parent.parent);
    const character = parent?.name === "w:tabs" ? undefined : CHARACTERS.get(name);
    if (!character && !TEXTS.has(name) && !INSTRUCTIONS.has(name)) return false;

    let paragraph: XmlElement | undefined;
    let tracked: Piece["tracked"];
    for (let outer = parent; outer; outer = outer.parent) {
      if (PARAGRAPHS.has(outer.name)) paragraph ??= outer;
      if (outer.name === "w:del" || outer.name === "w:moveFrom" || this.#deletedRows.has(outer))
        tracked = "deleted";
      if (outer.name === "w:ins" || outer.name === "w:moveTo") tracked ??= "inserted";
    }
    if (!paragraph) return false;
    const text = character ?? (name === "x:t" ? unescapedCellText(element.text) : element.text);
    const pieces = this.#open.get(paragraph) ?? [];
    pieces.push({ text, element, tracked });
    this.#open.set(paragraph, pieces);
    return true;
  }

  #close(paragraph: XmlElement): void {
    const pieces = this.#open.get(paragraph) ?? [];
    this.#open.delete(paragraph);
    const isInstruction = ({ element }: Piece) => INSTRUCTIONS.has(element.name);
    this.#searchIn(
      pieces.filter((piece) => !isInstruction(piece)),
      this.#kind,
    );
    const instructions = pieces
      .filter(isInstruction)
      .map((piece) => ({ ...piece, text: addressText(piece.text) }));
    if (instructions.length > 0)
      this.#searchIn(instructions, /HYPERLINK/i.test(joined(instructions)) ? "link" : "field_code");
  }

  #searchIn(pieces: Piece[], kind: PlaceKind): void {
    const { finder, isRewritten, report } = this.#search;
    const reading = kind === "link" ? { ignoresCase: true } : kind === "field_code" ? {} : undefined;
    const searchWithout = (left: Piece["tracked"], as: PlaceKind, counts: (under: Piece[]) => boolean) => {
      const shown = pieces.map((piece) => (piece.tracked === left ? { ...piece, text: "" } : piece));
      const text = joined(shown);
      for (const match of finder.matchesIn(text, reading)) {
        const under = piecesUnder(shown, match);
        const isNew = under.some(({ element }) => isRewritten(element)) && finder.isNew(text, match);
        if (!isNew && counts(under)) report(match.edit, as);
      }
    };
    searchWithout("deleted", kind, () => true);
    if (pieces.some(({ tracked }) => tracked))
      searchWithout("inserted", "tracked_deletion", (under) => under.some(({ tracked }) => tracked));
  }
}

/** The pieces that a match overlaps, and the empty ones inside it. */
function piecesUnder(pieces: Piece[], { start, end }: Match): Piece[] {
  let to = 0;
  return pieces.filter(({ text }) => {
    to += text.length;
    return to > start && to - text.length < end;
  });
}
