import {
  breaksIn,
  clustersOf,
  inVisualOrder,
  levelsOf,
  startsFromRight,
} from "../../../typesetting/index.ts";
import type { Lettering, Line } from "../lettering.ts";
import { BadValue } from "./values.ts";

/** The room inside a widget's border, and how the form wants text set in it. */
export interface Frame {
  width: number;
  height: number;
  /** 0 lets the text choose. */
  size: number;
  /** The share of the spare width that goes to the left: 0, a half or 1. */
  alignment: number;
}

export interface Layout {
  size: number;
  runs: (Line & { x: number; y: number })[];
  /** The rows of a list that are chosen. */
  bands?: { y: number; height: number }[];
}

const [SMALLEST_SIZE, USUAL_SIZE, LARGEST_SIZE] = [4, 12, 200];
const PADDING = 1;
const LEADING = 1.15;

/** Tries the form's own size first, and then smaller ones. Text is never cut off. */
function largestThatFits(
  frame: Frame,
  { ascent, descent }: Lettering,
  attempt: (size: number) => Omit<Layout, "size"> | undefined,
): Layout {
  // Some forms have fields lower than any readable text. There the field's height decides.
  const tallest = Math.floor((10 * frame.height) / (ascent + descent)) / 10;
  const first = Math.min(frame.size || USUAL_SIZE, tallest, LARGEST_SIZE);
  for (let size = first; size > 0 && size >= Math.min(first, SMALLEST_SIZE); size -= 0.25) {
    const layout = attempt(size);
    if (layout) return { size, ...layout };
  }
  throw new BadValue("does not fit the field, even in small print. Shorten it");
}

const leadingOf = ({ ascent, descent }: Lettering) => Math.max(LEADING, ascent + descent);
const spareWidth = (frame: Frame, width: number) => frame.width - 2 * PADDING - width;
const startOf = (frame: Frame, width: number) =>
  PADDING + Math.max(spareWidth(frame, width), 0) * frame.alignment;

function centredBaseline(height: number, { ascent, descent }: Lettering, size: number): number {
  return (height - (ascent - descent) * size) / 2;
}

export function oneLine(text: string, lettering: Lettering, frame: Frame): Layout {
  const width = lettering.widthOf(text);
  return largestThatFits(frame, lettering, (size) => {
    const y = centredBaseline(frame.height, lettering, size);
    if (spareWidth(frame, width * size) < 0) return undefined;
    return { runs: [{ text, x: startOf(frame, width * size), y }] };
  });
}

/** Each character with its accents, from left to right. */
function charactersAsSeen(text: string): string[] {
  const levels = levelsOf(text, startsFromRight(text));
  let end = 0;
  const characters = clustersOf(text).map((character) => {
    end += character.length;
    return { character, level: levels?.[end - character.length] ?? 0 };
  });
  return inVisualOrder(characters).map(({ character }) => character);
}

/** One character in each of `cells` equal cells. */
export function comb(text: string, cells: number, lettering: Lettering, frame: Frame): Layout {
  const characters = charactersAsSeen(text.normalize("NFC"));
  const pitch = frame.width / cells;
  const first = Math.floor((cells - characters.length) * frame.alignment);
  return largestThatFits(frame, lettering, (size) => {
    const y = centredBaseline(frame.height, lettering, size);
    if (characters.some((one) => lettering.widthOf(one) * size > pitch)) return undefined;
    const xOf = (one: string, index: number) =>
      (first + index + 0.5) * pitch - (lettering.widthOf(one) * size) / 2;
    return { runs: characters.map((one, index) => ({ text: one, x: xOf(one, index), y })) };
  });
}

/** What lies between the places where a line may break. */
const wordsOf = (text: string) =>
  breaksIn(text).map((end, index, ends) => text.slice(ends[index - 1] ?? 0, end));

function wrapped(words: string[], lettering: Lettering, room: number): Line[] {
  const direction = startsFromRight(words.join("")) ? "rtl" : "ltr";
  const pieces = words.flatMap((word) =>
    lettering.widthOf(word.trimEnd()) > room ? clustersOf(word) : [word],
  );
  const lines = [""];
  let used = 0;
  for (const piece of pieces) {
    if (used > 0 && used + lettering.widthOf(piece.trimEnd()) > room) {
      lines.push("");
      used = 0;
    }
    lines[lines.length - 1] += piece;
    used += lettering.widthOf(piece);
  }
  return lines.map((line) => ({ text: line.trimEnd(), direction }));
}

export function paragraphs(texts: string[], lettering: Lettering, frame: Frame): Layout {
  const words = texts.map((text) => wordsOf(text.normalize("NFC")));
  const leading = leadingOf(lettering);
  return largestThatFits(frame, lettering, (size) => {
    const lines = words.flatMap((paragraph) => wrapped(paragraph, lettering, spareWidth(frame, 0) / size));
    const spare = frame.height - (lettering.ascent + (lines.length - 1) * leading + lettering.descent) * size;
    if (spare < 0) return undefined;
    const top = frame.height - Math.min(PADDING, spare) - lettering.ascent * size;
    const widths = lines.map(({ text }) => lettering.widthOf(text) * size);
    if (widths.some((width) => spareWidth(frame, width) < -0.01)) return undefined;
    const runs = lines.map((line, row) => ({
      ...line,
      x: startOf(frame, widths[row] ?? 0),
      y: top - row * leading * size,
    }));
    return { runs };
  });
}

/** A list, scrolled so that all that is chosen shows. If it cannot be, the other rows are left out. */
export function rows(labels: string[], chosen: number[], lettering: Lettering, frame: Frame): Layout {
  return largestThatFits(frame, lettering, (size) => {
    const height = size * leadingOf(lettering);
    const count = Math.floor(frame.height / height);
    const first = Math.max(0, (chosen.at(-1) ?? 0) - count + 1);
    const window = [...labels.keys()].slice(first, first + count);
    const shown = chosen.every((index) => window.includes(index)) ? window : chosen;
    const widthOf = (index: number) => lettering.widthOf(labels[index] ?? "") * size;
    if (shown.length > count || chosen.some((index) => spareWidth(frame, widthOf(index)) < 0))
      return undefined;
    const bottomOf = (index: number) => frame.height - (shown.indexOf(index) + 1) * height;
    const baseline = centredBaseline(height, lettering, size);
    return {
      runs: shown.map((index) => ({
        text: labels[index] ?? "",
        x: startOf(frame, widthOf(index)),
        y: bottomOf(index) + baseline,
      })),
      bands: chosen.map((index) => ({ y: bottomOf(index), height })),
    };
  });
}
