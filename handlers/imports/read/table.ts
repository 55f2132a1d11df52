import { headOf, quoted, storableText } from "svc/internal/text";
import type { ImportColumn, ImportLayout } from "../../../generated/types.ts";
import type { Shape } from "../kinds/shape.ts";
import type { Tally } from "../tally.ts";
import {
  type Binding,
  bind,
  type ColumnMap,
  mayOnlyUpdate,
  missingFrom,
  nameOfColumn,
  objectNamedIn,
  placeOfColumn,
} from "./columns.ts";
import { samplerOf } from "./contents.ts";
import { detailFor, type Leftovers, leftoversOf, leftoverWarnings } from "./leftovers.ts";
import { isBlank, type Line, type Source, textOf, unreadable } from "./source.ts";

/** Titles, notes and group names may stand above the header. */
const LINES_SEARCHED = 50;
/** Enough that a column which few rows fill shows its values. */
const LINES_SAMPLED = 2000;
const LONGEST_HEADER = 200;
const EXAMPLES = { count: 3, length: 60 };

export type ShownColumn = ImportColumn & { examples: string[] };

export interface Table extends Leftovers {
  source: Source;
  /** The header's line, or 0 where there is none. */
  headerLine: number;
  headers: string[];
  bindings: Binding[];
  /** The columns that the caller's map decides. */
  chosen: Set<number>;
  /** The first lines under the header. */
  sample: Line[];
  /** The file is one of our own exports, so its text is taken as it stands. */
  isExact: boolean;
}

/** A line that may be the header, and how many of its cells name a field. */
type Heading = Pick<Table, "source" | "headerLine" | "headers"> & { width: number; known: number };

/** Fills `lines`, so that those before any damage are there when it throws. */
async function readTop(source: Source, count: number, lines: Line[]): Promise<void> {
  for await (const more of source.lines()) if (lines.push(...more.slice(0, count)) >= count) break;
}

/** Of every sheet, separator and early line, the one whose cells name the most fields. */
async function findHeading(sources: Source[], shape: Shape, map: ColumnMap, tally: Tally): Promise<Heading> {
  const headings: Heading[] = [];
  let damage: unknown;
  for (const source of sources) {
    const top: Line[] = [];
    try {
      await readTop(source, LINES_SEARCHED, top);
    } catch (error) {
      // Under the wrong separator a sound file looks damaged.
      if (source.format !== "csv") throw error;
      damage ??= error;
    }
    // Under a header, a row no wider than it is data, even if its values are words such as Lead and Web.
    let widest = 0;
    for (const { number, cells } of source.names ? [{ number: 0, cells: source.names }] : top) {
      const headers = cells.map((cell) => storableText(headOf(textOf(cell).trim(), LONGEST_HEADER)));
      const width = headers.filter(Boolean).length;
      if (width <= widest && widest > 2) continue;
      const { bindings } = bind(shape, headers, map, samplerOf(top.filter((line) => line.number > number)));
      // Values fit a field under any line, so only what the line itself says can make it the header.
      const known = new Set(bindings.flatMap(({ index, isByValues }) => (isByValues ? [] : index))).size;
      if (known > 0) widest = width;
      headings.push({ source, headerLine: number, headers, width, known });
    }
  }
  const [best] = headings.sort((a, b) => b.known - a.known || b.width - a.width);
  if (damage && !best?.known) throw damage;
  if (!best) throw unreadable("The file is empty. Export it again.");

  const isAbove = ({ source, headerLine }: Heading) => source === best.source && headerLine < best.headerLine;
  if (best.width > 1 && headings.some((other) => isAbove(other) && other.width >= best.width))
    tally.warn(`Line ${best.headerLine} was taken for the header, so the rows above it were passed over.`);

  const { sheet } = best.source;
  const rival = headings.find(({ source, known }) => source.sheet !== sheet && known * 2 > best.known);
  if (sheet && rival?.source.sheet)
    tally.warn(
      `Only the ${best.source.format === "json" ? "list" : "sheet"} ${quoted(sheet)} was read. For ${quoted(rival.source.sheet)}, import again with --sheet.`,
    );
  return best;
}

export async function findTable(
  sources: Source[],
  shape: Shape,
  map: ColumnMap,
  tally: Tally,
): Promise<Table> {
  const { source, headerLine, headers } = await findHeading(sources, shape, map, tally);
  const top: Line[] = [];
  // Damage further down is reported when the rows are read, by which time the columns can be shown with it.
  await readTop(source, LINES_SAMPLED, top).catch(() => {});
  const sample = top.filter(({ number }) => number > headerLine);
  // A sheet's header ends at its last name, and values may stand to the right of that.
  if (source.format === "xlsx")
    for (const { cells } of sample) while (headers.length < cells.length) headers.push("");

  const { bindings, chosen, leftOut, emptied, isExact } = bind(shape, headers, map, samplerOf(sample));
  const hasDetails = objectNamedIn(shape, "details.") !== undefined && !emptied.has("details");
  const leftovers = leftoversOf(shape, headers, bindings, leftOut, hasDetails);
  const whole = top.length < LINES_SAMPLED ? sample : undefined;
  for (const warning of leftoverWarnings(headers, bindings, leftovers, whole)) tally.warn(warning);
  const missing = missingFrom(shape, bindings);
  if (missing && mayOnlyUpdate(shape, bindings))
    tally.warn(
      `No column holds ${missing}, so the file can only update records. Name one with --map "Column=${missing}".`,
    );
  return { source, headerLine, headers, bindings, chosen, sample, isExact, ...leftovers };
}

export function layoutOf(table: Table, shape: Shape): ImportLayout["columns"] {
  const { headers, bindings, chosen, sample, unbound, paths } = table;
  const isUnbound = new Set(unbound);
  const hasDetails = objectNamedIn(shape, "details.") !== undefined;
  return headers.flatMap((header, index) => {
    const cells = sample.map(({ cells }) => cells[index]).filter((cell) => !isBlank(cell));
    const examples = cells
      .slice(0, EXAMPLES.count)
      .map((cell) => storableText(headOf(textOf(cell), EXAMPLES.length)));
    const bound = bindings.filter((binding) => binding.index === index).map(({ field }) => field.name);
    if (!header && examples.length === 0 && bound.length === 0) return [];
    const name = nameOfColumn(headers, index);
    const path = paths.get(index);
    const hasTwin = headers.indexOf(header) !== headers.lastIndexOf(header);
    return {
      name,
      key: hasTwin ? placeOfColumn(index) : name,
      fields: bound.length === 0 && path && isUnbound.has(index) ? [path] : bound,
      is_mapped: chosen.has(index),
      detail: hasDetails ? (path ?? detailFor(header, index)) : null,
      examples,
    };
  });
}

/** A column that fills two fields is listed twice. */
export const columnsOf = (layout: ImportLayout["columns"]): ShownColumn[] =>
  layout.flatMap(({ name, fields, examples }) =>
    (fields.length > 0 ? fields : [null]).map((field) => ({ name, field, examples })),
  );
