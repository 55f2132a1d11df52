import type { ResourceDefinition } from "../contract/resource.ts";

/** A partial index that finds the rows of one of a filter's `cases`. */
export interface CaseIndex {
  where: string | undefined;
  /** The field that the condition compares with the clock. Without one, the index is in the list's usual order. */
  timed: string | undefined;
}

const VALUE = String.raw`(?:'_*'|-?\d+(?:\.\d+)?|true|false)`;
const COMPARISON = String.raw`(?:\s*(?:[<>!]?=|<>?|>)\s*${VALUE}|\s+(?:not\s+)?in\s*\(${VALUE}(?:\s*,\s*${VALUE})*\))`;
const CLOCK =
  /^"?(\w+)"?\s*[<>]=?\s*(?:current_date|current_timestamp|now\(\))(?:\s*[-+]\s*(?:\d+|interval\s*'_*'))?$/i;

/**
 * An index's condition must give the same answer for ever. So this takes the parts of a case that only test columns
 * against constants, and gives undefined if that leaves nothing to index.
 */
export function caseIndexOf({ fields }: ResourceDefinition, condition: string): CaseIndex | undefined {
  const columnsOf = (isTime: boolean) =>
    Object.values(fields)
      .filter(({ kind }) => isTime === (kind === "date" || kind === "time"))
      .map(({ column }) => column);
  const column = (names: string[]) => `"?\\b(?:${names.join("|")})\\b"?`;
  // A time's constant may be `'today'`.
  const test = new RegExp(
    `${column([...columnsOf(true), ...columnsOf(false)])}\\s+is\\s+(?:not\\s+)?(?:null|true|false)\\b|${column(columnsOf(false))}${COMPARISON}?`,
    "gi",
  );
  const isBalanced = (text: string) => text.split("(").length === text.split(")").length;
  const isFixed = (text: string) =>
    isBalanced(text) && /^(?:[\s()]|\b(?:and|or|not)\b)*$/i.test(text.replace(test, " "));

  // Quoted text may hold anything, so it is blanked out.
  const blanked = condition.replace(/'(?:[^']|'')*'/g, (text) => `'${"_".repeat(text.length - 2)}'`);
  if (isFixed(blanked)) return { where: condition, timed: undefined };
  if (/\b(?:or|case|between|select)\b|\bnot\s*\(|--|\/\*|\$/i.test(blanked)) return undefined;
  const parts = [...blanked.matchAll(/\s*(.+?)\s*(?:\band\b|$)/dgis)].map(({ 1: text = "", indices }) => ({
    text,
    written: condition.slice(...(indices?.[1] ?? [])),
  }));
  const where =
    parts.flatMap(({ text, written }) => (isFixed(text) ? written : [])).join(" and ") || undefined;
  const clocked = parts.map(({ text }) => CLOCK.exec(text)?.[1]);
  const timed = Object.keys(fields).find((name) => clocked.includes(fields[name]?.column));
  return where || timed ? { where, timed } : undefined;
}
