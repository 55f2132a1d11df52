import { ToolError } from "svc/workers";

type Occurrence = number | "all";

export interface EditRequest {
  replacements?: { find: string; replace: string; occurrence?: Occurrence }[];
  insertions?: { anchor: string; text: string; position: "before" | "after"; occurrence?: Occurrence }[];
}

export interface Edit {
  /** `replacements[0]`, and the name of its field that holds `sought`. */
  path: string;
  field: "find" | "anchor";
  /** In its list. */
  index: number;
  sought: string;
  text: string;
  action: "replace" | "before" | "after";
  occurrence: Occurrence;
}

/** Replacements first, each list in its order. */
export function editsOf({ replacements = [], insertions = [] }: EditRequest): Edit[] {
  if (replacements.length + insertions.length === 0)
    throw new ToolError("INVALID_FIELD", "Give at least one edit in replacements or insertions.");
  return [
    ...replacements.map(({ find, replace, occurrence = "all" }, index): Edit => {
      const path = `replacements[${index}]`;
      const text = writable(replace, `${path}.replace`);
      return {
        path,
        field: "find",
        index,
        sought: filled(find, `${path}.find`),
        text,
        action: "replace",
        occurrence,
      };
    }),
    ...insertions.map(({ anchor, text: given, position, occurrence = 1 }, index): Edit => {
      const path = `insertions[${index}]`;
      const text = writable(given, `${path}.text`);
      return {
        path,
        field: "anchor",
        index,
        sought: filled(anchor, `${path}.anchor`),
        text,
        action: position,
        occurrence,
      };
    }),
  ];
}

export function replacesAll({ action, occurrence }: Edit): boolean {
  return action === "replace" && occurrence === "all";
}

function filled(text: string, field: string): string {
  if (text === "") throw new ToolError("INVALID_FIELD", `${field} is empty. Give the text to look for.`);
  return text;
}

/** What XML 1.0 has no way to write. */
export const UNWRITABLE = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;

function writable(text: string, field: string): string {
  const code = UNWRITABLE.exec(text)?.[0].charCodeAt(0);
  if (code === undefined) return text.replace(/\r\n?/g, "\n");
  throw new ToolError(
    "INVALID_FIELD",
    `${field} has the character U+${hexOf(code)}, which an Office file cannot hold. Remove it. Tabs and line breaks are fine.`,
  );
}

export function hexOf(code: number): string {
  return code.toString(16).toUpperCase().padStart(4, "0");
}
