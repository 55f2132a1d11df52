import { fstatSync, writeFileSync } from "node:fs";
import { type DestinationStream, pino } from "pino";

/** If nothing reads the log, further lines are dropped rather than fill the memory. */
const MOST_UNWRITTEN_BYTES = 16 * 2 ** 20;
const GATHER_MS = 20;

/** Standard error, written a few lines at a time, since a write for each would cost a tenth of a request. */
export function standardError(): DestinationStream {
  const stream = fstatSync(2).isFile()
    ? fileDestination(2)
    : pino.destination({ fd: 2, sync: false, maxLength: MOST_UNWRITTEN_BYTES });
  // The stream can gather by itself, but it measures all that it holds anew for each line.
  let lines: string[] = [];
  function flush(): void {
    if (lines.length > 0) stream.write(lines.join(""));
    lines = [];
  }
  // Before the stream's own listener, which writes out what it holds.
  process.prependListener("exit", flush);
  return {
    write(line) {
      if (lines.push(line) === 1) setTimeout(flush, GATHER_MS).unref();
    },
  };
}

/** Drops lines while the file's disk is full. Pino's own stream would throw, and then retry for good as the process ends. */
function fileDestination(descriptor: number): DestinationStream {
  let mayBeCut = false;
  return {
    write(text) {
      try {
        writeFileSync(descriptor, mayBeCut ? `\n${text}` : text);
        mayBeCut = false;
      } catch {
        mayBeCut = true;
      }
    },
  };
}
