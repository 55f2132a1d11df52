import { clearScreenDown, createInterface, cursorTo, type Interface, moveCursor } from "node:readline";

/** Reads lines from standard input. At a terminal, it keeps the line being typed below all that is said. */
export class Prompt {
  /** Entered, and not yet taken. */
  readonly lines: string[] = [];
  isClosed = false;
  readonly #isTerminal: boolean;
  readonly #reader: Interface;

  constructor(isTerminal: boolean, onInterrupt: () => void) {
    this.#isTerminal = isTerminal;
    const output = isTerminal ? process.stdout : undefined;
    this.#reader = createInterface({ input: process.stdin, output, prompt: "you      " })
      .on("line", (line) => {
        if (line.trim()) this.lines.push(line);
        this.#draw();
      })
      .on("close", () => {
        this.isClosed = true;
      })
      .on("SIGINT", onInterrupt);
  }

  say(text: string): void {
    if (this.#isTerminal && !this.isClosed) {
      moveCursor(process.stdout, 0, -this.#reader.getCursorPos().rows);
      cursorTo(process.stdout, 0);
      clearScreenDown(process.stdout);
    }
    console.log(text);
    this.#draw();
  }

  close(): void {
    this.#reader.close();
  }

  #draw(): void {
    if (!this.#isTerminal || this.isClosed) return;
    // Or readline would go up by the rows of a wrapped line, and draw it over what was just said.
    Object.assign(this.#reader, { prevRows: 0 }).prompt(true);
  }
}
