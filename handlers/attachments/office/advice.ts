import { listOf, quoted } from "svc/internal/text";
import type { OfficePackage } from "../../formats/index.ts";
import type { Edit } from "./edits.ts";
import { searchPackage } from "./search/package.ts";
import { textsOf } from "./texts.ts";

/** Evens out what looks alike on a page and what Office corrects while one types. Lengths stay the same. */
function folded(text: string): string {
  return text
    .replace(/[^\S ]/g, " ")
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[\u2010-\u2014]/g, "-")
    .replaceAll("İ", "i")
    .toLowerCase();
}

/** Why an edit matched nothing, as far as a second reading can tell. */
export function adviceFor(office: OfficePackage, edit: Edit): string {
  const { sought } = edit;
  const loose = folded(sought);
  for (const { text, kind = "text", sheet = "", cell } of textsOf(office)) {
    const at = folded(text).indexOf(loose);
    if (at < 0) continue;
    if (kind === "text") {
      const found = quoted(text.slice(at, at + sought.length)).replaceAll("\u00a0", "\\u00a0");
      return `Case, spaces and punctuation must match exactly: the file has ${found}.`;
    }
    const subject = `Cell ${cell} on sheet ${quoted(sheet)} shows ${quoted(text)}`;
    if (kind === "number" || kind === "date") return `${subject}, but a ${kind} matches only as a whole.`;
    return `${subject}, but ${kind} cells are not edited.`;
  }
  const places = searchPackage(office.entries, [edit]).places.list();
  const named = places.map(({ kind, parts }) => `${kind} (${quoted(parts[0] ?? "")})`);
  if (named.length > 0)
    return `The file has it only where this edit does not reach: ${listOf(named, "and")}.`;
  return "A match lies within one paragraph or cell. attachment_inspect shows the text as it is matched.";
}
