import { pipeline } from "node:stream";
import { CsvError, parse } from "csv-parse";
import { type Line, type Source, unreadable } from "./source.ts";

const SEPARATORS = [",", ";", "\t", "|"];
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*[\r\n]/i;
const LINE_BREAK = /\r\n?|\n/g;
const LONGEST_ROW = 8 * 2 ** 20;

/** The file under each separator that it might have. The one that yields the best header is taken. */
export function delimitedSources(start: string, chunks: () => Iterable<string>): Source[] {
  const declared = SEPARATOR_LINE.exec(start)?.[1];
  const possible = declared ? [declared] : SEPARATORS.filter((mark) => mark === "," || start.includes(mark));
  return possible.map((separator) => ({ format: "csv", lines: () => linesOf(chunks(), separator) }));
}

async function* linesOf(chunks: Iterable<string>, delimiter: string): AsyncIterable<Line[]> {
  const parser = parse({
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    trim: true,
    max_record_size: LONGEST_ROW,
  });
  // Its errors come out of the loop below.
  pipeline(chunks, parser, () => {});
  // Counted here, since the parser's own count costs an object for each row.
  let number = 1;
  try {
    for await (const first of parser) {
      const lines: Line[] = [];
      for (let cells: string[] | null = first; cells; cells = parser.read()) {
        lines.push({ number: number++, cells });
        for (const cell of cells)
          if (cell.includes("\n") || cell.includes("\r")) number += cell.match(LINE_BREAK)?.length ?? 0;
      }
      yield lines;
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const isOpen = ["CSV_QUOTE_NOT_CLOSED", "CSV_MAX_RECORD_SIZE"].includes(error.code);
    throw unreadable(
      isOpen
        ? `A quotation mark at or after line ${number} is never closed. Close it, or save the file again as CSV.`
        : `Line ${error.lines} has text after a closing quotation mark. Double any quotation mark inside a value.`,
    );
  }
}
