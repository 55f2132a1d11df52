import { type Box, type Glyph, geometry, type Matrix, type Point } from "../../../formats/index.ts";
import { numbersIn, type Operand, type Operation, written } from "../content.ts";
import { asMatrix } from "../objects.ts";
import { isUnder } from "../text.ts";
import type { State } from "./state.ts";

const { apply, compose, IDENTITY, mapped, translation } = geometry;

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

/** Follows the place of text through one stream, and takes glyphs out of it. */
export class TextCursor {
  readonly #judge: GlyphJudge;
  #line = IDENTITY;
  #advance = 0;

  constructor(judge: GlyphJudge) {
    this.#judge = judge;
  }

  /** Gives what to write in the operation's place, if glyphs have to go from it. It ignores what is not about text. */
  follow(operation: Operation, state: State): string | undefined {
    const { operator, operands } = operation;
    const numbers = numbersIn(operation);
    const [first = 0, second = 0] = numbers;
    const nextLine = () => this.#moveTo(compose(translation(0, -state.TL), this.#line));
    switch (operator) {
      case "BT":
      case "Tm":
        this.#moveTo(asMatrix(numbers));
        break;
      case "Td":
      case "TD":
        if (operator === "TD") state.TL = -second;
        this.#moveTo(compose(translation(first, second), this.#line));
        break;
      case "T*":
        nextLine();
        break;
      case "Tj":
      case "TJ":
        return this.#show(operands.slice(-1).flat(), state);
      case "'":
      case '"': {
        if (operator === '"') [state.Tw, state.Tc] = [first, second];
        nextLine();
        const shown = this.#show(operands.slice(-1), state);
        return shown && `${written(state.Tw)} Tw ${written(state.Tc)} Tc T* ${shown}`;
      }
    }
    return undefined;
  }

  #moveTo(line: Matrix): void {
    [this.#line, this.#advance] = [line, 0];
  }

  /** Glyphs that go leave one gap between them, so that their separate widths tell nothing. */
  #show(items: Operand[], { metrics, size, Tc, Tw, Tz, Ts, toDisplay }: State): string | undefined {
    const matrix = compose(this.#line, toDisplay);
    if (!metrics || size === 0) {
      this.#judge.noteUnmeasured(apply(matrix, [this.#advance, Ts]));
      return undefined;
    }
    const kept: (string | number)[] = [];
    const keep = (item: string | number) => {
      const last = kept.at(-1);
      if (typeof last === "number" && typeof item === "number") kept[kept.length - 1] = last + item;
      else if (typeof last === "string" && typeof item === "string") kept[kept.length - 1] = last + item;
      else kept.push(item);
    };
    const scale = (size / 1000) * (Tz / 100);
    let hasChanged = false;
    for (const item of items) {
      if (typeof item === "number") {
        this.#advance -= item * scale;
        keep(item);
      }
      if (!Buffer.isBuffer(item)) continue;
      for (let index = 0; index + metrics.codeLength <= item.length; index += metrics.codeLength) {
        const code = item.readUIntBE(index, metrics.codeLength);
        const width = metrics.widthOf(code);
        const spacing = ((Tc + (code === 32 && metrics.codeLength === 1 ? Tw : 0)) * 1000) / size;
        const box = { x: this.#advance, y: Ts, width: width * scale, height: (metrics.height * size) / 1000 };
        const goes = this.#judge.condemns(apply(matrix, [this.#advance, Ts]), mapped(matrix, box));
        keep(goes ? -(width + spacing) : item.toString("hex", index, index + metrics.codeLength));
        hasChanged ||= goes;
        // PDFium keeps whole widths, and the judge has its places from there.
        this.#advance += (Math.trunc(width) + spacing) * scale;
      }
    }
    if (!hasChanged) return undefined;
    return `[${kept.map((item) => (typeof item === "number" ? written(item) : `<${item}>`)).join(" ")}] TJ`;
  }
}
