import { Failure } from "../errors/failure.ts";
import { displayWidth, fitColumns, padded, shortened } from "./columns.ts";

const GAP = "  ";
const WIDEST_PADDING = 120;

export interface Printing {
  json?: boolean;
}

/** One JSON value for a script, or else text for a person. */
export function print({ json }: Printing, value: unknown, forPeople: string): void {
  // JSON lets some control characters stand as they are. Escaped, they are still the same value.
  console.log(json ? inert(JSON.stringify(value)) : forPeople);
}

/** Writes control characters as escapes, so that stored text cannot drive the terminal. */
export function inert(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (character) =>
    character === "\n" ? "\\n" : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function cellText(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (Array.isArray(value) && value.every((item) => typeof item === "string")) return inert(value.join(", "));
  return inert(typeof value === "object" ? JSON.stringify(value) : String(value));
}

/** The width to fit, or nothing when the output goes to a pipe or a file, where nothing may be lost. */
export function terminalWidth(): number | undefined {
  return (process.stdout.isTTY && process.stdout.columns) || undefined;
}

/** Rows in aligned columns, under their names. To fit a `width`, text is shortened and columns are left out. */
export function table(rows: readonly object[], columns: string[], width?: number): string {
  if (rows.length === 0) return "(none)";
  const cells = columns.map((column) => [
    inert(column),
    ...rows.map((row) => (Object.hasOwn(row, column) ? cellText(Reflect.get(row, column)) : "")),
  ]);
  const widths = fitColumns(cells, width, GAP.length);
  const shown = cells.flatMap((column, index) => {
    const columnWidth = widths[index];
    if (columnWidth === undefined) return [];
    // Without a width nothing is shortened, but one huge cell must not pad every other row.
    return [
      column.map((cell) =>
        width
          ? padded(shortened(cell, columnWidth), columnWidth)
          : padded(cell, Math.min(columnWidth, WIDEST_PADDING)),
      ),
    ];
  });
  const lines = Array.from({ length: rows.length + 1 }, (_, line) =>
    shown
      .map((column) => column[line])
      .join(GAP)
      .trimEnd(),
  );
  const hidden = columns.filter((_, index) => widths[index] === undefined);
  if (width && hidden.length > 0)
    lines.push("", wrapped(`No room for ${hidden.join(", ")}. --json has everything.`, width));
  return lines.join("\n");
}

/** Named values, one under another. Nothing is shortened, and a text's further lines are indented. */
export function details(entries: [name: string, value: unknown][], width = Number.POSITIVE_INFINITY): string {
  const nameWidth = entries.reduce((most, [name]) => Math.max(most, displayWidth(inert(name))), 0);
  const indent = " ".repeat(nameWidth) + GAP;
  const blocks = entries.map(([name, value]) => {
    const text = wrapped(typeof value === "string" ? value : cellText(value), width, indent);
    return (padded(inert(name), indent.length) + text.slice(indent.length)).trimEnd();
  });
  return blocks.join("\n");
}

/** Escaped text, indented, and broken at spaces to fit `width`. A longer word, such as a URL, stays whole. */
export function wrapped(text: string, width: number, indent = ""): string {
  const lines: string[] = [];
  for (const paragraph of text.split(/\r?\n/)) {
    let line: string[] = [];
    let used = indent.length;
    for (const word of inert(paragraph).split(" ")) {
      const size = displayWidth(word);
      if (line.length > 0 && used + size > width) {
        lines.push(line.join(" "));
        [line, used] = [[], indent.length];
      }
      line.push(word);
      used += size + 1;
    }
    lines.push(line.join(" "));
  }
  return lines.map((line) => indent + line).join("\n");
}

/** Text as one word of a POSIX shell. */
export function shellWord(text: string): string {
  return /^[\w@.:/+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** The items of a flag such as `--scopes a,b`, each once. */
export const splitList = (text: string) => [...new Set(text.split(/[\s,]+/).filter(Boolean))];

/** A failure with exit code 2. Its message may quote a file or the server, so control characters are escaped. */
export const wrongUsage = (message: string) => new Failure(inert(message), 2);
