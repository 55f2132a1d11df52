const PAINTS = /^([fFbBsS]\*?|Do|BI|sh|T[jJ]|['"])$/;

/**
 * Some writers set each glyph or outline in a group of its own, between q and Q, with a matrix or a clip for it.
 * Once such a group paints nothing, those would only say where it stood and how large it was.
 */
export class Placings {
  readonly #output: string[];
  readonly #starts: number[] = [];
  /** These are all places in the output. */
  readonly #placings: number[] = [];
  #lastPainted = -1;
  #lastErased = -1;

  constructor(output: string[]) {
    this.#output = output;
  }

  get paintsNothing(): boolean {
    return this.#lastPainted < 0;
  }

  /** Call it for each operation, once that is in the output. */
  note(operator: string, hasErased: boolean): void {
    const position = this.#output.length - 1;
    if (hasErased) this.#lastErased = position;
    if (PAINTS.test(operator) && this.#output[position] !== "") this.#lastPainted = position;
    else if (operator === "cm" || operator === "n") this.#placings.push(position);
    else if (operator === "q") this.#starts.push(position);
    else if (operator === "Q") {
      const start = this.#starts.pop() ?? Infinity;
      const own = this.#placings.splice(this.#placings.findLastIndex((place) => place < start) + 1);
      if (this.#lastErased > start && this.#lastPainted < start)
        for (const place of own) this.#output[place] = "";
    }
  }
}
