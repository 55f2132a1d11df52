export {
  type CellRange,
  cellRange,
  cellReference,
  columnOf,
  LAST_COLUMN,
  LAST_ROW,
} from "./cell-references.ts";
export { stringPieces, unescapedCellText } from "./cell-strings.ts";
export type { OfficeFormat, OfficeKind } from "./kinds.ts";
export { isDeclaration } from "./namespaces.ts";
export { OfficePackage } from "./package.ts";
export { Part } from "./part.ts";
export type { Passage, PassagePlace, TextPiece } from "./passages.ts";
export { passagesIn, passagesOf } from "./reading-order.ts";
export { type DateSystem, dateOfSerial, serialOfDate } from "./serial-dates.ts";
export { CHARACTERS } from "./story.ts";
export { officeText } from "./text.ts";
export { cellText, type Sheet, type SheetCell, type SheetRow, Workbook } from "./workbook.ts";
export {
  attributeOf,
  childOf,
  childrenOf,
  descendantsOf,
  localNameOf,
  treeOf,
  type XmlElement,
} from "./xml.ts";
