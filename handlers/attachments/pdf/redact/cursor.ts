import { geometry, type Matrix } from "../../../formats/index.ts";
import { numbersIn, type Operand, type Operation, written } from "../content.ts";
import { asMatrix } from "../objects.ts";
import type { GlyphJudge } from "./glyphs.ts";
import type { Metrics } from "./metrics.ts";
import type { State } from "./state.ts";

const { apply, compose, IDENTITY, mapped, translation } = geometry;

/**
 * Follows the place of text through one stream, and takes glyphs out of it. Their widths would spell them, and many
 * writers place each glyph by itself. So the moves to them go too, and a run of them leaves a single gap.
 */
export class TextCursor {
  readonly #judge: GlyphJudge;
  readonly #output: string[];
  #line = IDENTITY;
  #advance = 0;
  /** PDFium keeps whole widths, and the judge has its places from there. This is how far it has fallen behind. */
  #lag = 0;
  /** The moves since text was last shown: where each is in the output, and what to leave if it is taken back. */
  #moves: [position: number, rest: string][] = [];
  /** How the output differs from the source: a gap still to be written, a line that starts elsewhere, a move left out. */
  #gap = 0;
  #isLineOff = false;
  #isAdrift = false;

  /** What `follow` gives is the next thing to go into `output`. */
  constructor(judge: GlyphJudge, output: string[]) {
    this.#judge = judge;
    this.#output = output;
  }

  /** Gives what to write for the operation, and whether glyphs went from it. */
  follow(operation: Operation, state: State): { source: string; hasErased?: boolean } {
    const { operator, operands, source } = operation;
    const numbers = numbersIn(operation);
    const [first = 0, second = 0] = numbers;
    const nextLine = () => compose(translation(0, -state.TL), this.#line);
    switch (operator) {
      case "BT":
      case "Tm":
        this.#isLineOff = false;
        return { source: this.#move(asMatrix(numbers), source, operator === "BT" ? source : "") };
      case "Td":
      case "TD": {
        if (operator === "TD") state.TL = -second;
        const rest = operator === "TD" ? `${written(state.TL)} TL` : "";
        return { source: this.#move(compose(translation(first, second), this.#line), source, rest) };
      }
      case "T*":
        return { source: this.#move(nextLine(), source) };
      case "Tj":
      case "TJ":
        return this.#show(operands.slice(-1).flat(), state) ?? { source };
      case "'":
      case '"': {
        if (operator === '"') [state.Tw, state.Tc] = [first, second];
        const spacing = operator === '"' ? `${written(first)} Tw ${written(second)} Tc` : "";
        this.#output.push(this.#move(nextLine(), `${spacing} T*`, spacing));
        const shown = this.#show(operands.slice(-1), state);
        if (!shown) this.#output.pop();
        return shown ?? { source };
      }
    }
    return { source };
  }

  #move(line: Matrix, source: string, rest = ""): string {
    [this.#line, this.#advance, this.#lag, this.#gap] = [line, 0, 0, 0];
    this.#isAdrift = this.#isLineOff;
    if (this.#isLineOff) return rest;
    this.#moves.push([this.#output.length, rest]);
    return source;
  }

  /** Nothing, if the operation can stay as it is. */
  #show(items: Operand[], state: State) {
    const { metrics, size, Tz, Ts, toDisplay } = state;
    const [start, moves] = [this.#advance, this.#moves.splice(0)];
    const scale = (size / 1000) * (Tz / 100);
    if (!metrics || size === 0) {
      this.#judge.noteUnmeasured(apply(compose(this.#line, toDisplay), [start - this.#lag, Ts]));
      if (!this.#isAdrift && this.#gap === 0) return undefined;
      return { source: `${this.#placeAt(start)} ${shown(items)}` };
    }
    const { kept, hasErased, startsErased } = this.#sift(items, metrics, state, scale);
    if (!hasErased && (kept.length === 0 || (!this.#isAdrift && this.#gap === 0))) return undefined;
    if (startsErased && moves.length > 0) {
      for (const [position, rest] of moves) this.#output[position] = rest;
      this.#isLineOff = this.#isAdrift = true;
    }
    const distance = (item: Operand | undefined) => -Number(item) * scale;
    const before = typeof kept[0] === "number" ? distance(kept.shift()) : 0;
    const after = typeof kept.at(-1) === "number" ? distance(kept.pop()) : 0;
    this.#gap += before;
    if (kept.length === 0) return { source: "", hasErased };
    const place = this.#isAdrift || scale === 0 ? `${this.#placeAt(start + before)} ` : "";
    if (this.#gap !== 0) kept.unshift(-this.#gap / scale);
    this.#gap = after;
    return { source: place + shown(kept), hasErased };
  }

  #placeAt(advance: number): string {
    [this.#gap, this.#isAdrift, this.#isLineOff] = [0, false, advance !== 0];
    return `${written(...compose(translation(advance, 0), this.#line))} Tm`;
  }

  /** The items of a TJ array, with a number in place of each run of glyphs that goes. */
  #sift(items: Operand[], metrics: Metrics, { size, Tc, Tw, Ts, toDisplay }: State, scale: number) {
    const matrix = compose(this.#line, toDisplay);
    const kept: (number | Buffer)[] = [];
    const skip = (amount: number) =>
      kept.push(typeof kept.at(-1) === "number" ? Number(kept.pop()) + amount : amount);
    let [hasErased, hasKept, startsErased] = [false, false, false];
    for (const item of items) {
      if (typeof item === "number") {
        this.#advance -= item * scale;
        skip(item);
      }
      if (!Buffer.isBuffer(item)) continue;
      for (let index = 0; index + metrics.codeLength <= item.length; index += metrics.codeLength) {
        const code = item.readUIntBE(index, metrics.codeLength);
        const width = metrics.widthOf(code);
        const spacing = ((Tc + (code === 32 && metrics.codeLength === 1 ? Tw : 0)) * 1000) / size;
        const x = this.#advance - this.#lag;
        const box = { x, y: Ts, width: width * scale, height: (metrics.height * size) / 1000 };
        if (this.#judge.condemns(apply(matrix, [x, Ts]), mapped(matrix, box))) {
          skip(-(width + spacing));
          hasErased = true;
          startsErased = !hasKept || startsErased;
        } else {
          kept.push(item.subarray(index, index + metrics.codeLength));
          hasKept = true;
        }
        this.#advance += (width + spacing) * scale;
        this.#lag += (width - Math.trunc(width)) * scale;
      }
    }
    return { kept, hasErased, startsErased };
  }
}

function shown(items: Operand[]): string {
  const parts = items.map((item) =>
    Buffer.isBuffer(item) ? `<${item.toString("hex")}>` : ` ${written(Number(item) || 0)} `,
  );
  return `[${parts.join("").replaceAll("><", "")}] TJ`;
}
