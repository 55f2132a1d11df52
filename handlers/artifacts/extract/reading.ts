import { headOf, storableText } from "svc/internal/text";
import type { SearchText } from "../../../generated/types.ts";

/** About 3,000 full pages. */
export const LONGEST_TEXT = 8_000_000;

/** What came of reading a file. Without `text`, the file keeps the text that it has. */
export interface Reading extends SearchText {
  text?: string;
}

/** `gap` says what was left out, if anything. */
export function readingOf(text: string, gap?: string): Reading {
  const cut = `Only the first ${LONGEST_TEXT.toLocaleString("en")} characters are searchable.`;
  const reason = text.length > LONGEST_TEXT ? cut : (gap ?? null);
  return { status: reason ? "partial" : "complete", reason, text: storableText(headOf(text, LONGEST_TEXT)) };
}

export const unsupported = (reason: string): Reading => ({ status: "unsupported", reason });

export const failed = (reason: string): Reading => ({ status: "failed", reason });
