import { LEADING, type Line, linesOf, Shaper } from "../../../typesetting/index.ts";
import { plainText } from "../../content/text.ts";
import { INK } from "../look.ts";
import type { Source } from "../source.ts";
import { Canvas, type Placement } from "./canvas.ts";

/** A4, in points. */
const [WIDTH, HEIGHT] = [595.28, 841.89];
export const MARGIN = 60;
export const TEXT_WIDTH = WIDTH - 2 * MARGIN;
export const TEXT_HEIGHT = HEIGHT - 2 * MARGIN;

/** Pages that fill from top to bottom. */
export class Flow {
  readonly canvas: Canvas;
  readonly shaper: Shaper;
  y = MARGIN;
  #page = 1;

  constructor(source: Source) {
    this.canvas = new Canvas(source, [WIDTH, HEIGHT]);
    this.shaper = new Shaper(plainText(source), source.losses);
    this.canvas.document.addPage();
  }

  get room(): number {
    return HEIGHT - MARGIN - this.y;
  }

  get isAtTop(): boolean {
    return this.y === MARGIN;
  }

  turnPage(): void {
    this.#numberPage();
    this.canvas.document.addPage();
    this.#page++;
    this.y = MARGIN;
  }

  /** Turns the page unless this much fits on it. */
  need(height: number): void {
    if (height > this.room && !this.isAtTop) this.turnPage();
  }

  gap(height: number): void {
    if (!this.isAtTop) this.y += height;
  }

  /** `behind` draws what goes with each line, such as a bullet or a background. */
  write(lines: Line[], place: Omit<Placement, "y">, behind?: (height: number, index: number) => void): void {
    for (const [index, line] of lines.entries()) {
      const height = line.size * LEADING;
      // Neither the first line nor the last stands alone on a page.
      const isPaired = lines.length > 1 && (index === 0 || index === lines.length - 2);
      this.need(isPaired ? 2 * height : height);
      behind?.(height, index);
      this.canvas.write(line, { ...place, y: this.y });
      this.y += height;
    }
  }

  finish(): Promise<Uint8Array> {
    this.#numberPage();
    return this.canvas.finish();
  }

  #numberPage(): void {
    for (const line of linesOf(this.shaper, [{ text: String(this.#page), style: {} }], 8, TEXT_WIDTH))
      this.canvas.write(line, {
        x: MARGIN,
        y: HEIGHT - 42,
        width: TEXT_WIDTH,
        align: "center",
        ink: INK.muted,
      });
  }
}
