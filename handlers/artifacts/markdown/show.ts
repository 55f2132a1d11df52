import { headOf } from "svc/internal/text";
import { ToolError } from "svc/workers";
import type { DocumentBlock } from "../../../generated/types.ts";
import { blockMarkdown } from "../export/markdown.ts";
import { textsOf } from "./leaves.ts";
import { sameJson } from "./pairs.ts";
import { keptLine, PAGE_BREAK } from "./parser.ts";
import { Reader, type TypedBlock } from "./read.ts";

export interface ShownBlock {
  stored: DocumentBlock;
  markdown: string;
  /** What that Markdown reads back as. Whatever else `stored` has is hidden from the editor. */
  shown: TypedBlock;
}

const AS_IT_IS = { printable: (text: string) => text };
const LONGEST_EXCERPT = 40;

export function showBlocks(blocks: DocumentBlock[]): ShownBlock[] {
  let last: { shown: TypedBlock; hasOtherMarker: boolean } | undefined;
  return blocks.map((stored, index) => {
    const wouldJoin =
      stored.type === "list" &&
      last?.shown.type === "list" &&
      last.shown.ordered === (stored.ordered ?? false);
    const hasOtherMarker = wouldJoin && !last?.hasOtherMarker;
    const view = faithful(stored, hasOtherMarker) ?? kept(stored, index + 1);
    last = { shown: view.shown, hasOtherMarker };
    return { stored, ...view };
  });
}

export const markdownOf = (blocks: ShownBlock[]) => blocks.map(({ markdown }) => markdown).join("\n\n");

/** The block's Markdown, if that reads back as one block of its type with all of its text. */
function faithful(block: DocumentBlock, hasOtherMarker: boolean) {
  if (block.type === "page_break") return { markdown: PAGE_BREAK, shown: { type: block.type } };
  // A browser turns every carriage return in a text box into a line break.
  const exact = blockMarkdown(block, AS_IT_IS, hasOtherMarker).replace(
    block.type === "code" ? /\r(?=\n)/g : /\r/g,
    block.type === "code" ? "" : "&#13;",
  );
  const shown = readBack(exact);
  if (shown?.type !== block.type || !sameJson(textsOf(shown), textsOf(block))) return undefined;
  const markdown = plainer(block).reduce((best, simplify) => {
    const simpler = simplify(best);
    return simpler !== best && sameJson(readBack(simpler), shown) ? simpler : best;
  }, exact);
  return { markdown, shown };
}

/** An export escapes whatever might be syntax. A person is better off without the escapes that turn out to be needless. */
function plainer({ type }: DocumentBlock): ((markdown: string) => string)[] {
  const lineBreak = type === "quote" ? "\n> " : type === "list" ? "\n  " : "\n";
  return [
    (markdown) => markdown.replaceAll("<br>", lineBreak),
    (markdown) => markdown.replaceAll("&lt;", "<").replaceAll("&gt;", ">"),
    (markdown) => markdown.replace(/\\([*[\]_~&])/g, "$1"),
    (markdown) => markdown.replace(/<\/?strong>/g, "**").replace(/<\/?em>/g, "*"),
  ];
}

function readBack(markdown: string): TypedBlock | undefined {
  try {
    const blocks = new Reader(markdown).blocks();
    return blocks.length === 1 ? blocks[0] : undefined;
  } catch (error) {
    if (error instanceof ToolError) return undefined;
    throw error;
  }
}

function kept(block: DocumentBlock, number: number) {
  const words = textsOf(block)
    .join(" ")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
  const what = words === "" ? `empty ${block.type}` : `${block.type} "${headOf(words, LONGEST_EXCERPT)}"`;
  return { markdown: keptLine(number, what), shown: { type: "kept", number } as const };
}
