import { quoted } from "svc/internal/text";
import { damaged } from "../zip/errors.ts";
import {
  type CellRange,
  cellRange,
  cellReference,
  columnOf,
  LAST_COLUMN,
  LAST_ROW,
} from "./cell-references.ts";
import { stringPieces, unescapedCellText } from "./cell-strings.ts";
import { GENERAL, type NumberFormat, numberFormatsIn } from "./number-formats.ts";
import { OfficePackage } from "./package.ts";
import type { Part } from "./part.ts";
import { textOf } from "./passages.ts";
import { type DateSystem, dateOfSerial } from "./serial-dates.ts";
import { attributeOf, childOf, childrenOf, isTrue, type XmlElement } from "./xml.ts";

export interface SheetCell {
  /** Such as `B7`. */
  reference: string;
  /** From 1. */
  column: number;
  kind: "text" | "number" | "boolean" | "error" | "date";
  /**
   * The text; a number's decimal digits as stored (`1.1000000000000001`, `1E-3`); `TRUE` or `FALSE`; an error such as
   * `#N/A`; a date as `dateOfSerial` gives it. For a formula, its cached result: empty text if it has none.
   */
  value: string;
  /** The number format's code, such as `General` or `00000`. */
  format: string;
  isFormula: boolean;
  /** A formula gives its value, and the file holds no result. */
  isUncalculated: boolean;
  /** Where the text is in the table of shared strings, if it is there. */
  stringIndex: number | undefined;
  element: XmlElement;
}

export interface SheetRow {
  /** From 1. */
  number: number;
  isHidden: boolean;
  /** Those with a value or a formula. */
  cells: SheetCell[];
}

export interface Sheet {
  name: string;
  isHidden: boolean;
  part: Part;
  /** The rows that have cells, unzipped and parsed as they are asked for. Damage may show only at the last one. */
  rows(): Generator<SheetRow>;
}

type Content = Pick<SheetCell, "kind" | "value"> & { stringIndex?: number };

/** An XLSX file's sheets, in the order of their tabs. Only its shared strings and number formats stay in memory. */
export class Workbook {
  readonly office: OfficePackage;
  readonly root: XmlElement;
  readonly sheets: Sheet[];
  readonly dateSystem: DateSystem;
  readonly stringsPart: Part | undefined;
  readonly strings: string[];
  readonly #formats: NumberFormat[];
  readonly #hasPlaceholders: boolean;

  constructor(file: Uint8Array | OfficePackage) {
    const office = file instanceof OfficePackage ? file : new OfficePackage(file, "xlsx");
    this.office = office;
    this.root = office.main.root();
    this.dateSystem = isTrue(childOf(this.root, "x:workbookPr")?.attributes.date1904) ? 1904 : 1900;
    // XlsxWriter calculates nothing and stores 0 for each result. A spreadsheet that saves the file drops these marks.
    const { calcId, fullCalcOnLoad } = childOf(this.root, "x:calcPr")?.attributes ?? {};
    this.#hasPlaceholders = calcId === "124519" && isTrue(fullCalcOnLoad);
    this.#formats = numberFormatsIn(office.related(office.main, "styles")[0]);
    [this.stringsPart] = office.related(office.main, "sharedStrings");
    this.strings = Array.from(this.stringsPart?.elements("x:si") ?? [], (item) => textOf(stringPieces(item)));
    this.sheets = childrenOf(childOf(this.root, "x:sheets"), "x:sheet").flatMap((sheet) =>
      this.#sheet(sheet),
    );
    if (this.sheets.length === 0) throw damaged("it has no sheets");
    if (new Set(this.sheets.map(({ part }) => part)).size < this.sheets.length)
      throw damaged("two of its sheets are the same part");
  }

  #sheet(listed: XmlElement): Sheet[] {
    const name = unescapedCellText(listed.attributes.name ?? "");
    const id = attributeOf(listed, "r:id");
    // Macro modules of old workbooks are listed as sheets, without a part.
    if (id === "") return [];
    const part = this.office.target(this.office.main, id);
    if (!part) throw damaged(`its sheet ${quoted(name)} is missing`);
    const isHidden = (listed.attributes.state ?? "visible") !== "visible";
    return [{ name, isHidden, part, rows: () => this.#rows(part) }];
  }

  /** A row or a cell that does not say where it is follows the one before. */
  *#rows(part: Part): Generator<SheetRow> {
    let number = 0;
    // Only the first cell of an array formula has the formula.
    let arrays: CellRange[] = [];
    for (const row of part.elements("x:row")) {
      number = Number(row.attributes.r ?? number + 1);
      arrays = arrays.filter(({ bottom }) => bottom >= number);
      const cells: SheetCell[] = [];
      let column = 0;
      for (const element of row.children) {
        if (element.name !== "x:c") continue;
        column = element.attributes.r ? columnOf(element.attributes.r) : column + 1;
        if (
          !Number.isInteger(number) ||
          number < 1 ||
          number > LAST_ROW ||
          column < 1 ||
          column > LAST_COLUMN
        )
          throw damaged(`${quoted(part.name)} has a cell outside the sheet`);
        const format = this.#formats[Number(element.attributes.s ?? 0)] ?? GENERAL;
        const { kind, value, stringIndex } = this.#contentOf(element, format);
        const formula = childOf(element, "x:f");
        const array = formula?.attributes.t === "array" ? cellRange(formula.attributes.ref) : undefined;
        if (array) arrays.push(array);
        const isFormula = formula !== undefined;
        const isComputed = isFormula || arrays.some(({ left, right }) => left <= column && column <= right);
        const isUncalculated = isComputed && !this.#hasResult(element);
        if (value === "" && !isFormula && !isUncalculated) continue;
        const reference = cellReference(number, column);
        cells.push({
          reference,
          column,
          kind,
          value,
          format: format.code,
          isFormula,
          isUncalculated,
          stringIndex,
          element,
        });
      }
      if (cells.length > 0) yield { number, isHidden: isTrue(row.attributes.hidden), cells };
    }
  }

  /** An empty `v` is a result only in a cell of text. openpyxl writes one for every formula. */
  #hasResult(cell: XmlElement): boolean {
    const stored = childOf(cell, "x:v")?.text.trim();
    if (stored === undefined) return childOf(cell, "x:is") !== undefined;
    return stored === "" ? cell.attributes.t === "str" : stored !== "0" || !this.#hasPlaceholders;
  }

  #contentOf(cell: XmlElement, format: NumberFormat): Content {
    const type = cell.attributes.t;
    const inline = childOf(cell, "x:is");
    if (inline) return { kind: "text", value: textOf(stringPieces(inline)) };
    const stored = childOf(cell, "x:v")?.text ?? "";
    if (type === "str" || type === "inlineStr") return { kind: "text", value: unescapedCellText(stored) };
    const value = stored.trim();
    if (value === "") return { kind: "text", value };
    if (type === "s") {
      const text = this.strings[Number(value)];
      if (text === undefined) throw damaged("a cell points at a shared string that is missing");
      return { kind: "text", value: text, stringIndex: Number(value) };
    }
    if (type === "b") return { kind: "boolean", value: isTrue(value) ? "TRUE" : "FALSE" };
    if (type === "e") return { kind: "error", value };
    if (type === "d")
      return { kind: "date", value: value.replace(/(\.\d+)?Z?$/, "").replace("T00:00:00", "") };
    if (!/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(value)) return { kind: "text", value };
    const date = format.isDate ? dateOfSerial(Number(value), this.dateSystem) : undefined;
    return date ? { kind: "date", value: date } : { kind: "number", value };
  }
}

/** A cell's value, and a number to the 15 digits that a spreadsheet shows: `1.1` for `1.1000000000000001`. */
export function cellText({ kind, value }: Pick<SheetCell, "kind" | "value">): string {
  if (kind !== "number" || (value.length <= 15 && /^-?[1-9]\d*(\.\d*[1-9])?$/.test(value))) return value;
  return String(Number(Number(value).toPrecision(15)));
}
