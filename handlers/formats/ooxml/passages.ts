import type { Part } from "./part.ts";
import type { XmlElement } from "./xml.ts";

/** The text of one element: a run's text, a tab, a line break. */
export interface TextPiece {
  text: string;
  element: XmlElement;
}

export interface PassagePlace {
  area: "body" | "header" | "footer" | "footnote" | "endnote" | "comment" | "slide" | "notes";
  /** From 1, in the order of the show. */
  slide?: number;
}

/** Text that reads as one stretch: a paragraph, or as much of it as lies between page breaks or equations. */
export interface Passage extends PassagePlace {
  part: Part;
  text: string;
  pieces: TextPiece[];
  /** The same passage as the file repeats it for older programs. */
  copies: Passage[];
  /** Such a repetition that differs from its original. A reader of today never sees it. */
  isSpare: boolean;
}

export function textOf(pieces: readonly TextPiece[]): string {
  return pieces.length === 1 ? (pieces[0]?.text ?? "") : pieces.map(({ text }) => text).join("");
}

/** Hands each copy to the original with the same text, in order. Gives the originals, then the copies left over. */
export function withCopies(originals: Passage[], copies: Passage[]): Passage[] {
  const waiting = new Map<string, Passage[]>();
  for (const original of originals.toReversed()) {
    const alike = waiting.get(original.text) ?? [];
    alike.push(original);
    waiting.set(original.text, alike);
  }
  const spares = copies.filter((copy) => {
    const original = waiting.get(copy.text)?.pop();
    original?.copies.push(copy, ...copy.copies);
    return !original;
  });
  return [...originals, ...spares.map((spare) => ({ ...spare, isSpare: true }))];
}
