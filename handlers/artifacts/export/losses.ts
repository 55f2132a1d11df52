import { PLACEHOLDER } from "../../typesetting/index.ts";

const LINE_END = /\r\n?|[\v\f\x85\u2028\u2029]/g;
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\p{Noncharacter_Code_Point}]/gu;

/** The characters that a file could not show. Each leaves a placeholder, and the caller is told. */
export class Losses {
  readonly #codePoints = new Set<number>();

  add(character: string): void {
    this.#codePoints.add(character.codePointAt(0) ?? 0);
  }

  /** With `\n` for every kind of line end, and nothing that XML forbids. */
  printable(text: string): string {
    return text.replace(LINE_END, "\n").replace(UNPRINTABLE, (character) => {
      this.add(character);
      return PLACEHOLDER;
    });
  }

  /** Such as `U+0007`, in order. */
  names(): string[] {
    return [...this.#codePoints]
      .sort((a, b) => a - b)
      .map((codePoint) => `U+${codePoint.toString(16).toUpperCase().padStart(4, "0")}`);
  }
}
