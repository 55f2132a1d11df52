import { byteSize, StatusLine } from "svc/internal/cli";

const REDRAW_MS = 100;
const BAR_CELLS = 20;
const WIDEST_WITHOUT_BAR = 70;

/** A status line that can also show how much of a known total is done. */
export class Progress extends StatusLine {
  /** `format` writes an amount, which by default is a number of bytes. */
  show(label: string, done: number, total: number, format = byteSize): void {
    if (done < total && Date.now() - this.drawnAt < REDRAW_MS) return;
    const share = total === 0 ? 1 : Math.min(done / total, 1);
    const bar = "#".repeat(Math.round(share * BAR_CELLS)).padEnd(BAR_CELLS, "-");
    const whole = format(total);
    const figures = `${`${Math.floor(share * 100)}%`.padStart(4)} ${format(done).padStart(whole.length + 1)} of ${whole}`;
    this.say(
      label,
      (process.stderr.columns || 80) > WIDEST_WITHOUT_BAR ? ` [${bar}] ${figures}` : ` ${figures}`,
    );
  }
}

/** Runs the work with a progress line, which is cleared before anything else is printed. */
export function withProgress<Value>(work: (progress: Progress) => Promise<Value>): Promise<Value> {
  const progress = new Progress();
  return work(progress).finally(() => progress.clear());
}
