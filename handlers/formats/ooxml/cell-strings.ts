import type { TextPiece } from "./passages.ts";
import { childOf, type XmlElement } from "./xml.ts";

/** A workbook writes a character that XML cannot hold as `_x000D_`. */
export function unescapedCellText(text: string): string {
  if (!text.includes("_x")) return text;
  return text.replace(/_x([\dA-Fa-f]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** The runs of a shared or inline string, without its pronunciation guide. */
export function stringPieces(string: XmlElement): TextPiece[] {
  const pieces: TextPiece[] = [];
  for (const child of string.children) {
    const element = child.name === "x:r" ? childOf(child, "x:t") : child;
    if (element?.name === "x:t") pieces.push({ text: unescapedCellText(element.text), element });
  }
  return pieces;
}
