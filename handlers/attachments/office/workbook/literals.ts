import { FORMULA_TOKEN, type FormulaToken } from "./formula-syntax.ts";

/** What a formula does with a string. */
export type Role =
  /** Shows it, or works on it. */
  | "text"
  /** Compares cells with it, ignoring case. */
  | "compared"
  /** The same, and it may have wildcards. */
  | "pattern"
  /** The same, and it may start with an operator, as in `"<>paid"`. */
  | "criterion"
  /** Looks for it inside a cell's text. */
  | "fragment"
  /** Links to it. */
  | "address"
  /** Reads it as a format, a unit, a reference or the name of something that no edit renames. */
  | "code";

export interface Literal {
  text: string;
  /** Offsets of what is between its quotes. */
  start: number;
  end: number;
  role: Role;
}

/** For each function, the role of the argument at a position from 0, if it is not `text`. */
const ROLES: [name: RegExp, role: Role, isAt: (position: number) => boolean][] = [
  [/^(SUM|COUNT|AVERAGE|MAX|MIN)IFS?$/, "criterion", (position) => position > 0],
  [/^([VH]LOOKUP|MATCH)$/, "pattern", (position) => position === 0],
  [/^(X?LOOKUP|XMATCH)$/, "compared", (position) => position === 0],
  [/^SWITCH$/, "compared", (position) => position % 2 === 1],
  [/^(SEARCH|FIND)$/, "fragment", (position) => position === 0],
  [/^HYPERLINK$/, "address", (position) => position === 0],
  [/^(TEXT|NUMBERVALUE|FILTERXML|REGEX(TEST|EXTRACT)?)$/, "code", (position) => position > 0],
  [/^REGEXREPLACE$/, "code", (position) => position === 1],
  [
    /^(INDIRECT|ADDRESS|CELL|INFO|CONVERT|DATEDIF|(DATE|TIME)VALUE|GETPIVOTDATA|CUBE\w+|RTD|WEBSERVICE|IMAGE|STOCKHISTORY)$/,
    "code",
    () => true,
  ],
];
/** Their result is their arguments' text, so the function around them decides the role. */
const PASSING = /^(|IF|IFS|IFERROR|IFNA|CHOOSE|CONCAT|CONCATENATE)$/;

/** A string such as `Rates!A1` or `Stock[Price]`, which `INDIRECT` may read from wherever it ends up. */
const REFERENCE = /^(?:'.+'|[^\s!]+)!\$?[A-Z]{1,3}\$?[\d:]|^[\p{L}_][\p{L}\d_.]*\[.*\]$/u;

interface Call {
  name: string;
  position: number;
}

/** The strings of a formula. In one that reads another workbook all are `code`, since that workbook keeps the old text. */
export function literalsIn(formula: string): Literal[] {
  if (!formula.includes('"')) return [];
  const literals: Literal[] = [];
  const calls: Call[] = [];
  let done = 0;
  let readsOutside = false;
  for (const { 0: written, index, groups } of formula.matchAll(FORMULA_TOKEN)) {
    const token: FormulaToken = groups ?? {};
    const before = formula.slice(done, index);
    for (const character of before) {
      const call = calls.at(-1);
      if ("({".includes(character)) calls.push({ name: "", position: 0 });
      else if (")}".includes(character)) calls.pop();
      else if (character === "," && call) call.position++;
    }
    done = index + written.length;
    readsOutside ||= /\[(?!0\])/.test(token.sheet ?? "");
    if (token.call)
      calls.push({ name: token.name?.replace(/^(_xl\w+\.)+/, "").toUpperCase() ?? "", position: 0 });
    if (!written.startsWith('"')) continue;
    const isCompared = /(=|<>)\s*$/.test(before) || /^\s*(=|<>)/.test(formula.slice(done, done + 8));
    const text = written.slice(1, -1).replaceAll('""', '"');
    literals.push({
      text,
      start: index + 1,
      end: done - 1,
      role: REFERENCE.test(text) ? "code" : isCompared ? "compared" : roleWithin(calls),
    });
  }
  return readsOutside ? literals.map((literal) => ({ ...literal, role: "code" })) : literals;
}

function roleWithin(calls: Call[]): Role {
  const call = calls.findLast(({ name }) => !PASSING.test(name));
  if (!call) return "text";
  return ROLES.find(([name, , isAt]) => name.test(call.name) && isAt(call.position))?.[1] ?? "text";
}
