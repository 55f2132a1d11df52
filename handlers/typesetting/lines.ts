import { LineBreaker } from "linebreak";
import { inVisualOrder, levelsOf, mirrored, startsFromRight } from "./directions.ts";
import { clustersOf, type Shaped, type Shaper } from "./shaper.ts";
import { type Span, type Style, textOf } from "./spans.ts";

export interface Piece {
  shaped: Shaped;
  style: Style;
  level: number;
}

export interface Line {
  /** From left to right. */
  pieces: Piece[];
  /** In reading order, with the spaces that end it. */
  text: string;
  /** In points, as is `width`. */
  size: number;
  width: number;
  isRtl: boolean;
}

/** What lies between two places where a line may break. */
interface Word {
  pieces: Piece[];
  spaces: Piece[];
}

/** A line's height, as a multiple of its size. */
export const LEADING = 1.4;

const thai = new Intl.Segmenter("th", { granularity: "word" });
const emsOf = (pieces: Piece[]) => pieces.reduce((ems, { shaped }) => ems + shaped.width, 0);
const readingOf = ({ shaped }: Piece) => (shaped.isRtl ? mirrored(shaped.text) : shaped.text);

/** Wraps text to a width. There is always at least one line. */
export function linesOf(
  shaper: Shaper,
  spans: Span[],
  size: number,
  width: number,
  direction?: "ltr" | "rtl",
): Line[] {
  const room = width / size + 1e-6;
  return paragraphsOf(spans).flatMap((paragraph) => {
    const isRtl = direction ? direction === "rtl" : startsFromRight(textOf(paragraph));
    const lines: Line[] = [];
    let [pieces, spaces, used]: [Piece[], Piece[], number] = [[], [], 0];
    const endLine = () => {
      const text = [...pieces, ...spaces].map(readingOf).join("");
      lines.push({ pieces: inVisualOrder(pieces), text, size, width: used * size, isRtl });
      [pieces, spaces, used] = [[], [], 0];
    };
    const add = (piece: Piece) => {
      pieces.push(piece);
      used += piece.shaped.width;
    };
    const place = (piece: Piece) => {
      if (used + piece.shaped.width <= room || piece.shaped.width <= 0) return add(piece);
      const [head, tail] = cut(shaper, piece, room - used, used === 0);
      head.forEach(add);
      if (tail.length > 0) endLine();
      tail.forEach(place);
    };

    for (const word of wordsOf(shaper, paragraph, isRtl)) {
      if (used > 0 && used + emsOf(spaces) + emsOf(word.pieces) > room) endLine();
      // An indent that fills the line would push the word off it.
      if (emsOf(spaces) >= room) endLine();
      for (const space of spaces.splice(0)) add(space);
      word.pieces.forEach(place);
      spaces = [...word.spaces];
    }
    endLine();
    return lines;
  });
}

/** In points: the widest word, and the widest line if nothing wraps. */
export function extentOf(shaper: Shaper, spans: Span[], size: number): { word: number; line: number } {
  const extent = { word: 0, line: 0 };
  for (const paragraph of paragraphsOf(spans)) {
    let line = 0;
    for (const { pieces, spaces } of wordsOf(shaper, paragraph, startsFromRight(textOf(paragraph)))) {
      extent.word = Math.max(extent.word, emsOf(pieces) * size);
      line += (emsOf(pieces) + emsOf(spaces)) * size;
    }
    extent.line = Math.max(extent.line, line);
  }
  return extent;
}

function paragraphsOf(spans: Span[]): Span[][] {
  const paragraphs: Span[][] = [[]];
  for (const { text, style } of spans)
    for (const [index, part] of text.normalize("NFC").replaceAll("\t", "    ").split("\n").entries()) {
      if (index > 0) paragraphs.push([]);
      if (part !== "") paragraphs.at(-1)?.push({ text: part, style });
    }
  return paragraphs;
}

/** Where a line may break. Thai has no spaces between words, so a dictionary finds them. */
export function breaksIn(text: string): number[] {
  const breaks = new Set(Array.from(new LineBreaker(text), ({ position }) => position));
  for (const run of text.matchAll(/[\u0e01-\u0e5b]{1,1000}/g))
    for (const { index } of thai.segment(run[0])) if (index > 0) breaks.add(run.index + index);
  return [...breaks].sort((a, b) => a - b);
}

function* wordsOf(shaper: Shaper, spans: Span[], isRtl: boolean): Generator<Word> {
  const text = textOf(spans);
  const levels = levelsOf(text, isRtl);
  let [at, next, spanEnd] = [0, 0, 0];
  let style: Style = {};
  /** Shapes the text up to `end`, with a new piece at each change of style or direction. */
  const take = (end: number): Piece[] => {
    const pieces: Piece[] = [];
    while (at < end) {
      if (at === spanEnd) {
        const span = spans[next++] as Span;
        [style, spanEnd] = [span.style, spanEnd + span.text.length];
      }
      const [start, level, limit] = [at, levels?.[at] ?? 0, Math.min(end, spanEnd)];
      while (at < limit && (levels?.[at] ?? 0) === level) at++;
      const [part, isReversed] = [text.slice(start, at), level % 2 === 1];
      for (const shaped of shaper.shape(isReversed ? mirrored(part) : part, style, isReversed))
        pieces.push({ shaped, style, level });
    }
    return pieces;
  };
  for (const end of breaksIn(text)) {
    let lettersEnd = end;
    while (lettersEnd > at && text[lettersEnd - 1] === " ") lettersEnd--;
    yield { pieces: take(lettersEnd), spaces: take(end) };
  }
}

/** Splits a piece of a word that is wider than a line. On an empty line, the head has at least one character. */
function cut(shaper: Shaper, piece: Piece, room: number, isLineEmpty: boolean): [Piece[], Piece[]] {
  const clusters = clustersOf(piece.shaped.text);
  const part = (start: number, end?: number) =>
    shaper
      .shape(clusters.slice(start, end).join(""), piece.style, piece.shaped.isRtl)
      .map((shaped) => ({ ...piece, shaped }));
  const least = isLineEmpty ? 1 : 0;
  let count = Math.max(Math.floor((clusters.length * room) / piece.shaped.width), least);
  while (count > least && emsOf(part(0, count)) > room) count--;
  return [part(0, count), part(count)];
}
