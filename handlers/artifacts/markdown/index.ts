// A document as Markdown for a person to edit, and the way back.

import type { DocumentBlock } from "../../../generated/types.ts";
import { Reader } from "./read.ts";
import { restoreBlocks } from "./restore.ts";
import { markdownOf, showBlocks } from "./show.ts";

export { type Clash, mergeBlocks } from "./merge.ts";

export const toMarkdown = (blocks: DocumentBlock[]) => markdownOf(showBlocks(blocks));

/** The blocks that `text` gives, where it began as the Markdown of `base`, which that revision holds. */
export function fromMarkdown(text: string, base: DocumentBlock[] = [], revisionId = "") {
  const before = showBlocks(base);
  const keptNumbers = before.flatMap(({ shown }) => (shown.type === "kept" ? [shown.number] : []));
  const reader = new Reader(text, new Set(markdownOf(before).split("\n")), new Set(keptNumbers));
  return { blocks: restoreBlocks(before, reader.blocks(), revisionId), notes: [...reader.notes] };
}
