import { type Box, type Glyph, geometry, type Point } from "../../../formats/index.ts";
import { isUnder } from "../text.ts";

/** Decides which glyphs go. It knows the true outlines of those that PDFium reports, and estimates the others. */
export class GlyphJudge {
  /** Where ink may be missing afterwards. */
  readonly erased: Box[] = [];
  /** Set when text whose glyphs cannot be placed starts under a box. If it only runs into one, PDFium finds it later. */
  isInDoubt = false;
  readonly #boxes: Box[];
  readonly #verdicts = new Map<string, boolean>();

  constructor(glyphs: Glyph[], boxes: Box[]) {
    this.#boxes = boxes;
    for (const glyph of glyphs) {
      if (glyph.isInferred) continue;
      const goes = isUnder(glyph, boxes);
      if (goes) this.erased.push(glyph.ink);
      const key = keyOf(glyph.origin);
      this.#verdicts.set(key, goes || (this.#verdicts.get(key) ?? false));
    }
  }

  noteUnmeasured(start: Point): void {
    this.isInDoubt ||= this.#boxes.some((box) => geometry.holds(box, start));
  }

  condemns([x, y]: Point, estimate: Box): boolean {
    for (const dx of NUDGES)
      for (const dy of NUDGES) {
        const verdict = this.#verdicts.get(keyOf([x + dx, y + dy]));
        if (verdict !== undefined) return verdict;
      }
    if (!isUnder({ ink: estimate, cell: estimate }, this.#boxes)) return false;
    this.erased.push(geometry.grown(estimate, Math.min(estimate.width, estimate.height) / 2));
    return true;
  }
}

const NUDGES = [0, -0.05, 0.05];
const keyOf = ([x, y]: Point) => `${Math.round(x * 10)} ${Math.round(y * 10)}`;
