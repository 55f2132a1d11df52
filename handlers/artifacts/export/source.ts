import type { CanonicalPayload, DocumentBlock } from "../../../generated/types.ts";
import { inlineText } from "../content/text.ts";
import type { Losses } from "./losses.ts";

/** All that a file is made from. The same source always gives the same bytes. */
export interface Source extends Required<Omit<CanonicalPayload, "fields">> {
  /** When the revision was made. */
  date: Date;
  losses: Losses;
}

export type Writer = (source: Source) => string | Uint8Array | Promise<Uint8Array>;

/** A document's blocks under its title, unless they open with that heading themselves. */
export function titledBlocks({ title, blocks }: Source): DocumentBlock[] {
  const [first] = blocks;
  const opening = first?.type === "heading" ? inlineText(first.inlines) : "";
  if (title.trim() === "" || title.trim() === opening.trim()) return blocks;
  return [{ id: "title", type: "heading", level: 1, inlines: [{ text: title }] }, ...blocks];
}
