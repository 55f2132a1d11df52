import { headOf, quoted, storableText } from "svc/internal/text";
import type { ImportColumn } from "../../../generated/types.ts";
import type { Shape } from "../kinds/shape.ts";
import type { Tally } from "../tally.ts";
import { booleanOf } from "./booleans.ts";
import { type Binding, bind, type ColumnMap, nameOfColumn } from "./columns.ts";
import { isBlank, type Line, type Source, textOf, unreadable } from "./source.ts";

/** Titles, notes and group names may stand above the header. */
const LINES_SEARCHED = 50;
const LONGEST_HEADER = 200;
const EXAMPLES = { count: 3, length: 60 };

export type ShownColumn = ImportColumn & { examples: string[] };

export interface Table {
  source: Source;
  /** The header's line, or 0 where there is none. */
  headerLine: number;
  headers: string[];
  bindings: Binding[];
  /** The first few lines under the header. */
  sample: Line[];
  /** The file is one of our own exports, so its text is taken as it stands. */
  isExact: boolean;
}

const width = ({ headers }: Table) => headers.filter(Boolean).length;
const known = ({ bindings }: Table) => new Set(bindings.map(({ index }) => index)).size;

function holdsYesOrNo(sample: Line[], index: number): boolean {
  const texts = sample.map(({ cells }) => textOf(cells[index]).trim()).filter(Boolean);
  return texts.every((text) => booleanOf(text) !== undefined) && texts.some((text) => text !== "0");
}

/** Of every sheet, separator and early line, the one whose cells name the most fields. */
export async function findTable(
  sources: Source[],
  shape: Shape,
  map: ColumnMap,
  tally: Tally,
): Promise<Table> {
  const tables: Table[] = [];
  let damage: unknown;
  for (const source of sources) {
    const top: Line[] = [];
    try {
      for await (const lines of source.lines())
        if (top.push(...lines.slice(0, LINES_SEARCHED)) >= LINES_SEARCHED) break;
    } catch (error) {
      // Under the wrong separator a sound file looks damaged.
      if (source.format !== "csv") throw error;
      damage ??= error;
    }
    const headings = source.names ? [{ number: 0, cells: source.names }] : top;
    // Under a header, a row no wider than it is data, even if its values are words such as Lead and Web.
    let widest = 0;
    for (const { number, cells } of headings) {
      const headers = cells.map((cell) => storableText(headOf(textOf(cell).trim(), LONGEST_HEADER)));
      const sample = top.filter((line) => line.number > number);
      const bindings = bind(shape, headers, map, (index) => holdsYesOrNo(sample, index));
      const isExact = shape.exported.every((name) => headers.includes(name));
      const table = { source, headerLine: number, headers, bindings, sample, isExact };
      if (width(table) <= widest && widest > 2) continue;
      if (known(table) > 0) widest = width(table);
      tables.push(table);
    }
  }
  const [best] = tables.sort((a, b) => known(b) - known(a) || width(b) - width(a));
  if (damage && (!best || known(best) === 0)) throw damage;
  if (!best) throw unreadable("The file is empty. Export it again.");

  const isAbove = (table: Table) => table.source === best.source && table.headerLine < best.headerLine;
  if (width(best) > 1 && tables.some((table) => isAbove(table) && width(table) >= width(best)))
    tally.warn(`Line ${best.headerLine} was taken for the header, so the rows above it were passed over.`);

  const { sheet } = best.source;
  const rival = tables.find((table) => table.source.sheet !== sheet && known(table) * 2 > known(best));
  if (sheet && rival?.source.sheet)
    tally.warn(
      `Only the sheet ${quoted(sheet)} was read. For ${quoted(rival.source.sheet)}, import again with --sheet.`,
    );
  return best;
}

export function columnsOf({ headers, bindings, sample }: Table): ShownColumn[] {
  return headers.flatMap((header, index) => {
    const cells = sample.map(({ cells }) => cells[index]).filter((cell) => !isBlank(cell));
    const examples = cells
      .slice(0, EXAMPLES.count)
      .map((cell) => storableText(headOf(textOf(cell), EXAMPLES.length)));
    const fields = bindings.filter((binding) => binding.index === index).map(({ field }) => field.name);
    const name = nameOfColumn(headers, index);
    if (fields.length > 0) return fields.map((field): ShownColumn => ({ name, field, examples }));
    return header || examples.length > 0 ? [{ name, field: null, examples }] : [];
  });
}
