import { displayWidth, shortened } from "./columns.ts";
import { inert } from "./output.ts";

const REDRAW_MS = 100;
const BAR_CELLS = 20;
const CLEAR_LINE = "\r\x1b[K";

/** `512 B`, `1.5 MiB` */
export function byteSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 2 ** 20 ? `${(bytes / 1024).toFixed(1)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}

/** One line on a terminal's standard error, drawn over itself. In a pipe or a file it writes nothing. */
export class Progress {
  readonly #isShown = process.stderr.isTTY && process.env.TERM !== "dumb";
  #drawnAt = 0;

  /** `format` spells an amount, and by default takes it for bytes. */
  show(label: string, done: number, total: number, format = byteSize): void {
    if (done < total && Date.now() - this.#drawnAt < REDRAW_MS) return;
    const share = total === 0 ? 1 : Math.min(done / total, 1);
    const bar = "#".repeat(Math.round(share * BAR_CELLS)).padEnd(BAR_CELLS, "-");
    const whole = format(total);
    const figures = `${`${Math.floor(share * 100)}%`.padStart(4)} ${format(done).padStart(whole.length + 1)} of ${whole}`;
    this.#draw(label, this.#columns >= 70 ? ` [${bar}] ${figures}` : ` ${figures}`);
  }

  /** For a step of unknown length. */
  say(text: string): void {
    this.#draw(text, "");
  }

  clear(): void {
    if (this.#isShown && this.#drawnAt > 0) process.stderr.write(CLEAR_LINE);
    this.#drawnAt = 0;
  }

  /** A line that fills the last column wraps, and then cannot be drawn over. */
  get #columns(): number {
    return (process.stderr.columns || 80) - 1;
  }

  #draw(label: string, rest: string): void {
    if (!this.#isShown) return;
    const line = shortened(inert(label), Math.max(this.#columns - displayWidth(rest), 10)) + rest;
    process.stderr.write(CLEAR_LINE + shortened(line, this.#columns));
    this.#drawnAt = Date.now();
  }
}

/** Runs the work with a progress line, which is gone by the time that anything else is printed. */
export function withProgress<Value>(work: (progress: Progress) => Promise<Value>): Promise<Value> {
  const progress = new Progress();
  return work(progress).finally(() => progress.clear());
}
