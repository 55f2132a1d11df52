import { clearScreenDown, createInterface, cursorTo, type Interface, moveCursor } from "node:readline";

/** Reads lines from standard input. At a terminal, it keeps the line being typed below all output. */
export class Prompt {
  /** The lines that have been entered, and that the caller has not taken yet. */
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
    // Otherwise readline moves up by the rows of a wrapped line, and draws it over the latest output.
    Object.assign(this.#reader, { prevRows: 0 }).prompt(true);
  }
}
