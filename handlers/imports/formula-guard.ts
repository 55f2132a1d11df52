import { looksLikeFormula } from "../formats/index.ts";

// A leading apostrophe keeps a spreadsheet from running a cell. Text that already starts so gets one more, and so does
// empty text, which would otherwise be a blank. Each text then has one spelling, and comes back as it was.

function needsGuard(text: string): boolean {
  const rest = text.replace(/^'+/, "");
  return rest === "" || looksLikeFormula(rest);
}

export const guarded = (text: string) => (needsGuard(text) ? `'${text}` : text);

export const unguarded = (text: string) => (text[0] === "'" && needsGuard(text) ? text.slice(1) : text);
