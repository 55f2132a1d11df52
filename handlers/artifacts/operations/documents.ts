import type { DocumentBlock, DocumentCell, DocumentListItem } from "../../../generated/types.ts";
import { checkBlock } from "../content/payload.ts";
import { inInput, type OperationOf } from "./operation.ts";
import { Parts } from "./parts.ts";
import { Replacement } from "./replacement.ts";

type BlockOperation = Exclude<OperationOf<"doc">, { type: "doc.set_title" }>;

export function editBlocks(all: DocumentBlock[], { type, input }: BlockOperation): DocumentBlock[] {
  const blocks = new Parts("block", all);
  if ("block" in input) checkBlock(input.block, inInput("block"));
  switch (type) {
    case "doc.set_blocks":
      for (const [index, block] of input.blocks.entries()) checkBlock(block, inInput("blocks", index));
      return input.blocks;
    case "doc.insert_block":
      return blocks.insert(input.block, input.after_id);
    case "doc.replace_block":
      return blocks.replace(input.block_id, input.block);
    case "doc.delete_block":
      return blocks.delete(input.block_id);
    case "doc.move_block":
      return blocks.move(input.block_id, input.after_id);
    case "doc.replace_text": {
      const replacement = new Replacement(input);
      const changed = blocks.change(input.block_id, (block) => replaceInBlock(block, replacement));
      replacement.assertMade();
      return changed;
    }
  }
}

function replaceInBlock(block: DocumentBlock, replacement: Replacement): DocumentBlock {
  const inItem = ({ inlines, children }: DocumentListItem): DocumentListItem => ({
    inlines: replacement.inInlines(inlines),
    ...(children && { children: children.map(inItem) }),
  });
  const inCell = (cell: DocumentCell): DocumentCell => {
    if (Array.isArray(cell)) return replacement.inInlines(cell);
    if (typeof cell === "object") return { inlines: replacement.inInlines(cell.inlines) };
    const text = replacement.inText(String(cell));
    // A number stays one for as long as it reads as one.
    return typeof cell === "number" && Number.isFinite(Number(text)) && String(Number(text)) === text
      ? Number(text)
      : text;
  };

  if ("inlines" in block) return { ...block, inlines: replacement.inInlines(block.inlines) };
  if (block.type === "list") return { ...block, items: block.items.map(inItem) };
  if (block.type === "table")
    return { ...block, columns: block.columns.map(inCell), rows: block.rows.map((row) => row.map(inCell)) };
  return block.type === "code" ? { ...block, text: replacement.inText(block.text) } : block;
}
