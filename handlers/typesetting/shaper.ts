import { type Face, Faces } from "./faces.ts";
import type { Style } from "./spans.ts";

/** Measures are in ems. */
export interface PlacedGlyph {
  id: number;
  text: string;
  advance: number;
  x: number;
  y: number;
}

/** Text in one face and one direction, as glyphs from left to right. */
export interface Shaped {
  text: string;
  face: Face;
  glyphs: PlacedGlyph[];
  width: number;
  isRtl: boolean;
}

/** Is told of each character that no font has. */
interface Losses {
  add(character: string): void;
}

/** Drawn in place of such a character. */
export const PLACEHOLDER = "\ufffd";

/** A character with its accents, a flag, or an emoji sequence. `Intl.Segmenter` is quadratic on long text. */
const CLUSTER = String.raw`\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic}?){0,30}`;
const CLUSTERS = new RegExp(CLUSTER, "gsu");
/** What should share a face: an Arabic word, whose letters join, or a run of ASCII, or else a cluster. */
const UNITS = new RegExp(
  String.raw`\p{sc=Arabic}[\p{sc=Arabic}\p{M}\u0640\u200c\u200d]{0,63}|[ -~]{1,64}(?!\p{M})|${CLUSTER}`,
  "gsu",
);
const LONGEST_RUN = 64;
const MOST_REMEMBERED = 50_000;
/** Joiners and variation selectors change their neighbours' glyphs. The other invisible characters have done their work. */
const SPENT = /(?!\p{Join_Control}|\ufe0f|[\u{e0020}-\u{e007f}])\p{Default_Ignorable_Code_Point}/gu;

export const clustersOf = (text: string): string[] => text.match(CLUSTERS) ?? [];

/** Turns text into glyphs, falling back from font to font for each character. */
export class Shaper {
  readonly #faces: Faces;
  readonly #losses: Losses;
  readonly #known = new Map<string, Shaped[]>();

  constructor(wholeText: string, losses: Losses) {
    this.#faces = new Faces(wholeText);
    this.#losses = losses;
  }

  /** In reading order. */
  shape(text: string, style: Style, isRtl: boolean): Shaped[] {
    const key = [style.bold, style.italic, style.code, isRtl].map((is) => (is ? 1 : 0)).join("") + text;
    let shaped = this.#known.get(key);
    if (shaped) return shaped;
    const runs: Run[] = [];
    for (const unit of (text.match(UNITS) ?? []).flatMap((unit) => this.#covered(unit, style))) {
      const last = runs.at(-1);
      if (last?.face === unit.face && last.text.length < LONGEST_RUN) {
        last.text += unit.text;
        last.shown += unit.shown;
      } else runs.push(unit);
    }
    shaped = runs.map((run) => laidOut(run, isRtl));
    if (this.#known.size === MOST_REMEMBERED) this.#known.clear();
    this.#known.set(key, shaped);
    return shaped;
  }

  /** Cuts the text smaller until each piece has a face. */
  #covered(text: string, style: Style): Run[] {
    const face = this.#faces.covering(text, style);
    if (face) return [{ text, shown: text, face }];
    const smaller = [clustersOf(text), [...text]].find(({ length }) => length > 1);
    if (smaller) return smaller.flatMap((piece) => this.#covered(piece, style));
    this.#losses.add(text);
    return this.#covered(PLACEHOLDER, style).map((run) => ({ ...run, text }));
  }
}

interface Run {
  text: string;
  /** With placeholders. */
  shown: string;
  face: Face;
}

function laidOut({ text, shown, face }: Run, isRtl: boolean): Shaped {
  const { font } = face;
  const run = font.layout(
    shown.replace(SPENT, ""),
    { liga: !face.name.startsWith("DejaVu") },
    null,
    null,
    isRtl ? "rtl" : "ltr",
  );
  const glyphs = run.glyphs.map(({ id, codePoints }, index) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = run.positions[index] ?? {};
    const em = font.unitsPerEm;
    return {
      id,
      text: String.fromCodePoint(...codePoints),
      advance: xAdvance / em,
      x: xOffset / em,
      y: yOffset / em,
    };
  });
  return { text, face, glyphs, isRtl, width: glyphs.reduce((width, { advance }) => width + advance, 0) };
}
