import type { DocumentCell, DocumentInlines, DocumentListItem } from "../../../generated/types.ts";
import { cellInlines, inlineText } from "../content/text.ts";
import type { TypedBlock } from "./read.ts";

/** One run of a block's text: a paragraph, a list's item or a table's cell. */
export interface Leaf {
  inlines: DocumentInlines;
  item?: DocumentListItem;
  /** Undefined also where a row ends early. */
  cell?: DocumentCell;
}

const itemLeaves = (items: DocumentListItem[]): Leaf[] =>
  items.flatMap((item) => [{ inlines: item.inlines, item }, ...itemLeaves(item.children ?? [])]);

/** In reading order. */
export function leavesOf(block: TypedBlock): Leaf[] {
  if ("inlines" in block) return [{ inlines: block.inlines }];
  if (block.type === "list") return itemLeaves(block.items);
  if (block.type !== "table") return [];
  return [block.columns, ...block.rows].flatMap((row) =>
    block.columns.map((_, column) => ({ inlines: cellInlines(row[column] ?? []), cell: row[column] })),
  );
}

export const textsOf = (block: TypedBlock): string[] =>
  block.type === "code"
    ? [block.text.replaceAll("\r\n", "\n")]
    : leavesOf(block).map(({ inlines }) => inlineText(inlines));
