const NAME = String.raw`[\p{L}_\\][\p{L}\p{M}\p{N}_.\\?]*`;
const IN_BRACKETS = String.raw`(?:'[^]|[^[\]'])`;
const COLUMNS = String.raw`\[(?:${IN_BRACKETS}|\[${IN_BRACKETS}*\])*\]`;
const CELL = String.raw`\$?[A-Za-z]{1,3}\$?\d+`;
const AREA = String.raw`${CELL}(?::${CELL})?|\$?[A-Za-z]{1,3}:\$?[A-Za-z]{1,3}|\$?\d+:\$?\d+`;
const SHEET = String.raw`'(?:[^']|'')+'|(?:\[\d+\])?[\p{L}\p{M}\p{N}_.]+(?::[\p{L}\p{M}\p{N}_.]+)?|\[\d+\]`;

/**
 * The parts of a formula that matter here. Strings and numbers match too, with no group, so that nothing is found inside them.
 * - `area`, such as `$A1:B2`, or `name`, each with its `sheet` if it names one
 * - `columns`, the brackets of a reference into a table, after the table's `name`; `ownColumns` without one
 * - `call`, if the name is a function's
 * - `span`, a colon that joins anything other than two cells
 */
export const FORMULA_TOKEN = new RegExp(
  [
    `"(?:[^"]|"")*"`,
    String.raw`(?:(?<sheet>${SHEET})!)?(?:(?<area>${AREA})(?![\p{L}\p{N}_.([!])|(?<name>${NAME})(?:(?<call>\()|(?<columns>${COLUMNS}))?)`,
    `(?<ownColumns>${COLUMNS})`,
    String.raw`\d+(?:\.\d*)?(?:[Ee][+-]?\d+)?`,
    "(?<span>:)",
  ].join("|"),
  "gu",
);

export type FormulaToken = Partial<
  Record<"sheet" | "area" | "name" | "call" | "columns" | "ownColumns" | "span", string>
>;

const INNERMOST_BRACKETS = new RegExp(String.raw`\[(@?)(${IN_BRACKETS}*)\]`, "gu");

const columnKey = (written: string) => written.replace(/'(.)/gs, "$1").toLowerCase();

/** The columns that a table's brackets name, in lower case, and whether they mean the formula's own row. */
export function columnsIn(brackets: string): { names: string[]; isOwnRow: boolean } {
  const items = [...brackets.matchAll(INNERMOST_BRACKETS)].map(([, , written = ""]) => written);
  return {
    names: items.filter((item) => !item.startsWith("#")).map(columnKey),
    isOwnRow: brackets.startsWith("[@") || items.some((item) => item.toLowerCase() === "#this row"),
  };
}

/** Renames columns in the likes of `[Price]`, `[@Price]` and `[[#This Row],[Price]]`. `names` has lower-case keys. */
export function withColumnsRenamed(brackets: string, names: ReadonlyMap<string, string>): string {
  return brackets.replace(INNERMOST_BRACKETS, (whole, thisRow: string, written: string) => {
    const name = written.startsWith("#") ? undefined : names.get(columnKey(written));
    if (name === undefined) return whole;
    const column = `[${name.replace(/['#@[\]]/g, "'$&")}]`;
    const needsOwnBrackets = thisRow !== "" || (whole === brackets && name !== name.trim());
    return needsOwnBrackets ? `[${thisRow}${column}]` : column;
  });
}
