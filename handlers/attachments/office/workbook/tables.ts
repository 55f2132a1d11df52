import { quoted } from "svc/internal/text";
import { ToolError } from "svc/workers";
import {
  type CellRange,
  cellRange,
  cellReference,
  childOf,
  childrenOf,
  type Part,
  type Sheet,
  unescapedCellText,
  type Workbook,
  type XmlElement,
} from "../../../formats/index.ts";
import type { Revision } from "../revision.ts";
import { FORMULA_TOKEN, type FormulaToken, withColumnsRenamed } from "./formula-syntax.ts";
import { escapedCellText } from "./strings.ts";

const LONGEST_HEADER = 255;

interface Column {
  element: XmlElement;
  name: string;
  /** The references of the cells whose text the table's part repeats. */
  header: string | undefined;
  total: string | undefined;
}

export interface Table {
  name: string;
  sheet: Sheet;
  part: Part;
  range: CellRange;
  columns: Column[];
}

export function tablesOf({ office, sheets }: Workbook): Table[] {
  return sheets.flatMap((sheet) =>
    office.related(sheet.part, "table").flatMap((part) => {
      const root = part.root();
      const { ref, name = "", displayName = name, headerRowCount, totalsRowCount } = root.attributes;
      const range = cellRange(ref);
      if (!range) return [];
      const columns = childrenOf(childOf(root, "x:tableColumns"), "x:tableColumn").map((element, index) => ({
        element,
        name: unescapedCellText(element.attributes.name ?? ""),
        header: headerRowCount === "0" ? undefined : cellReference(range.top, range.left + index),
        total: Number(totalsRowCount) > 0 ? cellReference(range.bottom, range.left + index) : undefined,
      }));
      return [{ name: displayName, sheet, part, range, columns }];
    }),
  );
}

/** The header and total cells of a sheet's tables. */
export function labelCellsOf(tables: Table[], sheet: Sheet): Set<string | undefined> {
  const columns = tables.filter((table) => table.sheet === sheet).flatMap((table) => table.columns);
  return new Set(columns.flatMap(({ header, total }) => [header, total]));
}

/** The new names of columns, by their table's name and then their old one, both in lower case. */
export type Renames = Map<string, Map<string, string>>;

/** Excel asks to repair a table whose part and cells disagree. `labels` has the new text of edited cells. */
export function keepTablesInStep(
  revision: Revision,
  tables: Table[],
  labels: Map<Sheet, Map<string | undefined, string>>,
): Renames {
  const renames: Renames = new Map();
  for (const table of tables) {
    const names = relabel(revision, table, labels.get(table.sheet) ?? new Map());
    if (names.size > 0) renames.set(table.name.toLowerCase(), names);
  }
  return renames;
}

const attributeText = (text: string) => escapedCellText(text).replaceAll("\n", "_x000a_");

/** Gives the new names of columns, by their old ones in lower case. */
function relabel(
  revision: Revision,
  table: Table,
  labels: Map<string | undefined, string>,
): Map<string, string> {
  const renamed = new Map<string, string>();
  const taken = new Set<string>();
  let duplicate: string | undefined;
  for (const { element, name: oldName, header, total } of table.columns) {
    const [name, label] = [labels.get(header), labels.get(total)];
    const key = (name ?? oldName).toLowerCase();
    if (taken.has(key)) duplicate = name ?? oldName;
    taken.add(key);

    const attributes: Record<string, string> = {};
    if (name !== undefined) {
      if (name === "" || name.length > LONGEST_HEADER)
        throw badHeader(table, `a header of ${name.length} characters in ${header}`);
      renamed.set(oldName.toLowerCase(), name);
      attributes.name = attributeText(name);
    }
    if (label !== undefined && element.attributes.totalsRowLabel !== undefined)
      attributes.totalsRowLabel = attributeText(label);
    if (Object.keys(attributes).length > 0) revision.setAttributes(table.part, element, attributes);
  }
  if (duplicate !== undefined && renamed.size > 0)
    throw badHeader(table, `two columns named ${quoted(duplicate)}`);
  return renamed;
}

function badHeader({ name, sheet }: Table, fault: string): ToolError {
  return new ToolError(
    "INVALID_FIELD",
    `The edits would give the table ${quoted(name)} on sheet ${quoted(sheet.name)} ${fault}. Choose headers that differ, of 1 to ${LONGEST_HEADER} characters.`,
  );
}

/** `home` gives the table that the formula stands in, whose columns it may name without the table. */
export function withRenames(formula: string, renames: Renames, home: () => Table | undefined): string {
  if (renames.size === 0 || !formula.includes("[")) return formula;
  return formula.replace(FORMULA_TOKEN, (token, ...rest) => {
    const { sheet, name, columns, ownColumns }: FormulaToken = rest.at(-1);
    const brackets = columns ?? ownColumns;
    if (!brackets || sheet?.includes("[")) return token;
    const names = renames.get((name ?? home()?.name ?? "").toLowerCase());
    return names ? token.slice(0, -brackets.length) + withColumnsRenamed(brackets, names) : token;
  });
}

export function tableAt(tables: Table[], sheet: Sheet, cell: CellRange | undefined): Table | undefined {
  if (!cell) return undefined;
  const covers = ({ top, left, bottom, right }: CellRange) =>
    cell.top >= top && cell.top <= bottom && cell.left >= left && cell.left <= right;
  return tables.find((table) => table.sheet === sheet && covers(table.range));
}
