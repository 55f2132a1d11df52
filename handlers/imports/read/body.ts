import type { Tally } from "../tally.ts";
import { numeralOf } from "./numbers.ts";
import { faultOf, isBlank, type Line, textOf } from "./source.ts";
import type { Table } from "./table.ts";

const TOTAL =
  /^(?:(?:grand |report |sub-?)?totals?|sum|(?:gesamt|zwischen)?summe|gesamt|totaa?le?|total général):?$/i;
const GROUP_TOTAL = /^(?:(?:sub-?)?total|summe) | total$/i;

/** What a program writes under a report, as Salesforce and QuickBooks do. */
const IMPRINT =
  /copyright|©|confidential|\b(?:generated|exported|printed) (?:by|on|at|from)\b|\b(?:accrual|cash) basis|\d{4},? \d\d?:\d\d/i;
const LONGEST_FOOTER = 12;
const PASSED_OVER = "Totals, headings and notes that were passed over";

/** The lines under the header, less a report's furniture: empty rows, totals, headings and footers. */
export async function* bodyOf(table: Table, isExact: boolean, tally?: Tally): AsyncIterable<Line[]> {
  const { source, headerLine, headers, bindings } = table;
  const types = new Map(bindings.map(({ index, field }) => [index, field.type]));
  const isWide = headers.filter(Boolean).length > 2;
  let isBelowTotal = false;

  function furnitureOf({ cells }: Line, first: number): "total" | "note" | undefined {
    const label = textOf(cells[first]).trim();
    const isName = types.has(first) && types.get(first) !== "date";
    const isTotal = TOTAL.test(label) || (isName ? /^total for /i : GROUP_TOTAL).test(label);
    const isAlone = cells.findLastIndex((cell) => !isBlank(cell)) === first;
    if (isTotal) {
      const others = cells.slice(first + 1).filter((cell) => !isBlank(cell));
      // A business may be called Total, but then more than figures stand beside it.
      const isSum = others.every(
        (cell) => numeralOf(cell) || faultOf(cell) || /^[A-Z]{3}$/.test(textOf(cell)),
      );
      if (isSum && (!isAlone || label === "TOTAL" || !types.has(first))) return "total";
    }
    if (label === headers[first] && headers.every((header, at) => textOf(cells[at]).trim() === header))
      return "note";
    if (!isAlone || faultOf(cells[first])) return undefined;
    if (label.startsWith("```") || (isWide && (isBelowTotal || !headers[first]))) return "note";
    return types.get(first) === "date" && /\p{L}{4}/u.test(label) && isWide ? "note" : undefined;
  }

  function isData(line: Line): boolean {
    if (line.number <= headerLine) return false;
    if (line.fault) return true;
    const first = line.cells.findIndex((cell) => !isBlank(cell));
    if (first < 0) return false;
    const furniture = isExact || source.names ? undefined : furnitureOf(line, first);
    if (furniture === "total") isBelowTotal = true;
    else if (!furniture) isBelowTotal = false;
    if (furniture) tally?.note(PASSED_OVER, `line ${line.number}`);
    else if (source.format === "csv" && line.cells.some((cell, at) => at >= headers.length && !isBlank(cell)))
      line.fault =
        "It has more cells than the header. Put quotation marks round a value that holds the separator.";
    return !furniture;
  }

  // Lone cells after a gap are held back, since only the end of the file shows whether they are its footer.
  const held: Line[] = [];
  let last = headerLine;
  function released(line: Line): Line[] {
    const isAfterGap = line.number > last + 1;
    last = line.number;
    const mayBeFooter =
      (held.length > 0 || isAfterGap) && held.length < LONGEST_FOOTER && isWide && !isExact && !source.names;
    const isLone =
      mayBeFooter &&
      !line.fault &&
      line.cells.every((cell, at) => (at === 0 ? !faultOf(cell) : isBlank(cell)));
    held.push(line);
    return isLone ? [] : held.splice(0);
  }

  for await (const lines of source.lines()) yield lines.filter(isData).flatMap(released);
  if (!held.some(({ cells }) => IMPRINT.test(textOf(cells[0])))) yield held;
  else for (const { number } of held) tally?.note(PASSED_OVER, `line ${number}`);
}
