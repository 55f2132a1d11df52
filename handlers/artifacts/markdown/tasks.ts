import type { DocumentBlock } from "../../../generated/types.ts";
import { Reader } from "./read.ts";
import { restoreBlocks } from "./restore.ts";
import { markdownOf, showBlocks } from "./show.ts";

export const toMarkdown = (blocks: DocumentBlock[]) => markdownOf(showBlocks(blocks));

interface Draft {
  text: string;
  /** The blocks whose Markdown the text began as, and the revision that holds them. */
  base?: DocumentBlock[];
  revisionId?: string;
}

export function fromMarkdown({ text, base = [], revisionId = "" }: Draft) {
  const before = showBlocks(base);
  const keptNumbers = before.flatMap(({ shown }) => (shown.type === "kept" ? [shown.number] : []));
  const reader = new Reader(text, new Set(markdownOf(before).split("\n")), new Set(keptNumbers));
  return { blocks: restoreBlocks(before, reader.blocks(), revisionId), notes: [...reader.notes] };
}
