import { displayWidth, shortened } from "./columns.ts";
import { inert } from "./output.ts";

const CLEAR_LINE = "\r\x1b[K";

/** `512 B`, `1.5 MiB` */
export function byteSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 2 ** 20 ? `${(bytes / 1024).toFixed(1)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}

/** One line on a terminal's standard error, drawn over itself. In a pipe or a file it writes nothing. */
export class StatusLine {
  readonly #isShown = process.stderr.isTTY && process.env.TERM !== "dumb";
  protected drawnAt = 0;

  /** To fit the terminal, the label is shortened before the figures are. */
  say(label: string, figures = ""): void {
    if (!this.#isShown) return;
    // A line that fills the last column wraps, and then cannot be drawn over.
    const columns = (process.stderr.columns || 80) - 1;
    const line = shortened(inert(label), Math.max(columns - displayWidth(figures), 10)) + figures;
    process.stderr.write(CLEAR_LINE + shortened(line, columns));
    this.drawnAt = Date.now();
  }

  clear(): void {
    if (this.drawnAt > 0) process.stderr.write(CLEAR_LINE);
    this.drawnAt = 0;
  }
}
